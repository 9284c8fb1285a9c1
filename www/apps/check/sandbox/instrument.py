"""Rewrites a Python file so that it reports its recursive calls and its subscripts.

`source/instrument.ts` does the same for JavaScript. Every line keeps its number.
"""

import ast

RECORDER = "__recorder__"
FUNCTIONS = (ast.FunctionDef, ast.Lambda)


class Instrumented(ast.NodeTransformer):
    def __init__(self, code):
        tree = ast.parse(code)
        self.definitions = definitions(tree)
        self.helpers = find_helpers(self.definitions)
        self.functions = [
            {"name": name, "params": params(node), "line": node.lineno}
            for node, name in self.helpers.items()
        ]
        self.sites = []
        self.is_in_helper = False
        self.tree = ast.fix_missing_locations(self.visit(tree))

    def helper_called(self, name, line):
        """The number, from 1, of the nearest helper of this name."""
        nodes = [node for node in self.definitions.get(name, []) if node in self.helpers]
        nearest = min(nodes, key=lambda node: abs(node.lineno - line), default=None)
        return nearest and list(self.helpers).index(nearest) + 1

    def visit_FunctionDef(self, node):
        outer, self.is_in_helper = self.is_in_helper, node in self.helpers
        self.generic_visit(node)
        if self.is_in_helper:
            args = [ast.Name(name, ast.Load()) for name in params(node)]
            enter = report("enter", node, list(self.helpers).index(node) + 1, node.end_lineno, *args)
            if isinstance(node, ast.Lambda):
                node.body = ast.BoolOp(ast.Or(), [enter, node.body])
            else:
                node.body.insert(0, ast.copy_location(ast.Expr(enter), node))
        self.is_in_helper = outer
        return node

    visit_Lambda = visit_FunctionDef

    def visit_Return(self, node):
        self.generic_visit(node)
        if self.is_in_helper:
            node.value = report("leave", node, node.lineno, node.value)
        return node

    def visit_Call(self, node):
        name = name_of(node.func)
        if name == "get" and isinstance(node.func, ast.Attribute) and node.args:
            self.watch(node.func, ast.Subscript(node.func.value, node.args[0]))
            node.args = [self.visit(arg) for arg in node.args]
            return node
        self.generic_visit(node)
        if helper := self.helper_called(name, node.lineno):
            node.func = report("call", node, helper, node.lineno, node.func)
        return node

    def visit_Subscript(self, node):
        if isinstance(node.ctx, ast.Del) or isinstance(node.slice, ast.Slice):
            return self.generic_visit(node)
        self.watch(node, node)
        node.slice = self.visit(node.slice)
        return node

    def watch(self, node, subscript):
        indices, keys = [], 0
        while isinstance(subscript, ast.Subscript):
            key = subscript.slice
            indices[:0] = map(ast.unparse, key.elts if isinstance(key, ast.Tuple) else [key])
            subscript, keys = subscript.value, keys + 1
        table, is_tuple = ast.unparse(subscript), keys == 1 and len(indices) > 1
        self.sites.append({"line": node.lineno, "table": table, "indices": indices, "isTuple": is_tuple})
        site = len(self.sites) - 1
        node.value = report("watch", node, site, self.visit(node.value))


def report(method, place, *args):
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    args = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.copy_location(ast.Call(function, args, []), place)


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def params(function):
    names = [arg.arg for arg in function.args.posonlyargs + function.args.args]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


def definitions(tree):
    """The functions that each name may stand for, also behind a wrapper: `f = cache(g)`."""
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            found.setdefault(node.name, []).append(node)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and (name := name_of(node.targets[0])):
            for value in node.value.args[:1] if isinstance(node.value, ast.Call) else [node.value]:
                meant = [value] if isinstance(value, ast.Lambda) else found.get(name_of(value), [])
                found[name] = [*found.get(name, []), *meant]
    return found


def find_helpers(definitions):
    """The functions that lead to a call of themselves, each with its name."""
    names = {node: name for name, nodes in reversed(definitions.items()) for node in nodes}
    callees = {
        node: {
            callee
            for part in ast.walk(node)
            if isinstance(part, ast.Call)
            for callee in definitions.get(name_of(part.func), [])
        }
        for node in names
    }

    def recurses(node):
        reached = set(callees[node])
        for _ in names:
            reached = reached.union(*(callees[callee] for callee in reached))
        return node in reached

    helpers = {node: name for node, name in names.items() if recurses(node)}
    # A state takes two arguments. A recursion with one, beside it, only adds up piles.
    return {node: name for node, name in helpers.items() if len(params(node)) > 1} or helpers
