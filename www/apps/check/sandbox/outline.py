"""Lists what a Python file defines and uses. `source/outline.ts` has the shapes."""

import ast
import re
from itertools import zip_longest

FILE = "solution.py"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
TAB_WIDTHS = (4, 8, 2)
PYTHON_2_PRINT = re.compile(r"""^([ \t]*print) +([\w"'].*?)(?: +#[^"'\n]*)?$""", re.MULTILINE)


def outline(code):
    lines, body = parse(PYTHON_2_PRINT.sub(r"\1(\2)", code))
    loose_methods = [node.name for node in body if isinstance(node, FUNCTIONS) and has_self(node)]
    statements, start = [], 0
    for node, following in zip_longest(body, body[1:]):
        # A line with semicolons goes with its last statement.
        end = node.end_lineno if not following or following.lineno > node.end_lineno else start
        statements.append(
            {
                "text": "".join(f"{line}\n" for line in lines[start:end]),
                "isClassOrExport": isinstance(node, ast.ClassDef),
                "isImport": isinstance(node, (ast.Import, ast.ImportFrom)),
                "binds": binds(node),
                "mentions": mentions(node.value if isinstance(node, ast.Assign) else node),
                "functions": list(functions(node, loose_methods)),
            }
        )
        start = end
    return {"kind": "outline", "statements": statements}


def parse(code):
    """Tries each width that the author's editor may have given a tab."""
    errors = []
    for width in TAB_WIDTHS:
        lines = dedented(code.split("\n"), width)
        try:
            return lines, ast.parse("\n".join(lines), FILE).body
        except SyntaxError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.lineno or 0)


def dedented(lines, tab_width):
    """The lines indented by spaces, less the indent of the first line of code."""
    lines = [re.sub(r"^\s+", lambda indent: indent[0].expandtabs(tab_width), line) for line in lines]
    first = next((line for line in lines if re.match(r" *[^ #]", line)), "")
    margin = len(first) - len(first.lstrip())
    return [re.sub(f"^ {{0,{margin}}}", "", line) for line in lines]


def functions(node, loose_methods):
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            for name, value in definitions(member):
                is_bound = "staticmethod" not in mentions(member)
                access = f"{node.name}().{name}"
                yield function_info(name, value, access, is_bound) | {"owner": node.name}
    for name, value in definitions(node):
        is_method = name in loose_methods
        access = f"__new_solution__(*{loose_methods}).{name}" if is_method else name
        yield function_info(name, value, access, is_method)


def definitions(node):
    """The names under which a statement defines a function, or may do so."""
    if isinstance(node, FUNCTIONS):
        yield node.name, node
    elif isinstance(node, ast.Assign):
        for name in binds(node):
            if isinstance(node.value, ast.Lambda) or name == "stoneGameII":
                yield name, node.value


def function_info(name, node, access, is_bound):
    takes_one, returns = True, True
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        most = len(node.args.posonlyargs + node.args.args) - is_bound
        takes_one = most - len(node.args.defaults) <= 1 <= most
    if isinstance(node, FUNCTIONS):
        returns = any(isinstance(part, ast.Return) and part.value for part in ast.walk(node))
    return {
        "name": name,
        "line": node.lineno,
        "access": access,
        "takesOne": takes_one,
        "returns": returns,
        "mentions": mentions(node),
    }


def has_self(function):
    return [argument.arg for argument in function.args.args[:1]] == ["self"]


def binds(node):
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return [node.name]
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return [(alias.asname or alias.name).split(".")[0] for alias in node.names]
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def mentions(node):
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name) | ast.Attribute(_, name) | ast.Constant("__main__" as name):
                names.add(name)
    return list(names)
