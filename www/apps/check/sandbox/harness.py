"""Runs Python as LeetCode does. `protocol.ts` has the shapes of the replies."""

import _functools
import builtins
import collections
import functools
import importlib
import io
import json
import numbers
import sys
import traceback
import types

from instrument import RECORDER, Instrumented
from outline import FILE, outline
from recorder import Recorder, encode

# LeetCode runs both `import m` and `from m import *` for these. A later name wins.
STAR_IMPORTED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()
IMPORTED = [*STAR_IMPORTED, "time"]
# 100 piles are 100 calls deep, and a call may take a few frames.
RECURSION_LIMIT = 700


def make_prelude():
    names = {}
    for module in STAR_IMPORTED:
        exec(f"from {module} import *", names)
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    modules = {name: importlib.import_module(name) for name in IMPORTED}
    return {**names, **modules, "xrange": range, "print": print_if_room}


def print_if_room(*values, **options):
    """Formatting a table in every turn of a loop would make right code too slow."""
    if getattr(options.get("file") or sys.stdout, "has_room", True):
        print(*values, **options)


class Output(io.TextIOBase):
    """Sends whole lines to the page, until its output limit is reached."""

    def __init__(self, send):
        self.send = send
        self.reset()

    def reset(self):
        self.pending, self.has_room = "", True

    def write(self, text):
        if self.has_room:
            self.pending += text
            if "\n" in text or len(self.pending) > 1000:
                self.flush()
        return len(text)

    def flush(self):
        if self.pending:
            self.has_room, self.pending = self.send(self.pending), ""


class TrackedPiles(list):
    overrun = None

    def __getitem__(self, index):
        # A slice may start at the very end, and is then empty.
        start, last = (index.start, len(self)) if isinstance(index, slice) else (index, len(self) - 1)
        if not self.overrun and isinstance(start, int) and start > last:
            self.overrun = {"index": start, "line": sys._getframe(1).f_lineno}
        return super().__getitem__(index)


class Runtime:
    outline = staticmethod(outline)

    def __init__(self):
        self.prelude = make_prelude()

    def load(self, code, access=None):
        return self.run_file(compiled(code), access)

    def run_file(self, code, access, **names):
        module = sys.modules["solution"] = types.ModuleType("solution")
        self.names = vars(module)
        self.names.update(self.prelude, __new_solution__=self.gather_methods, **names)
        if access:
            self.access = compile(access, "<access>", "eval")
        else:
            self.names["__name__"] = "__main__"
            sys.modules["__main__"] = module
        try:
            exec(code, self.names)
        except SystemExit as exit:
            # This is how `unittest.main()` ends.
            if access:
                return describe_error(exit)
        return {"kind": "loaded"}

    def call(self, piles, tracks_reads):
        if tracks_reads:
            piles = TrackedPiles(piles)
        try:
            reply = describe(eval(self.access, self.names)(piles))
        except BaseException as error:
            reply = describe_error(error)
        return {**reply, "overrun": piles.overrun if tracks_reads else None}

    def record(self, code, entry, piles, limits):
        program, given = Instrumented(code), list(piles)
        recorder = Recorder(program, given, limits)
        self.run_file(compile(program.tree, FILE, "exec"), entry["access"], **{RECORDER: recorder})
        name, line = entry["name"], entry["line"]
        try:
            solution = eval(self.access, self.names)
            if helper := program.helper_called(name, line):
                solution = recorder.call(helper, line, solution)
            answer = solution(given)
            outcome, end = describe(answer), {"answer": encode(answer)}
        except BaseException as error:
            outcome = describe_error(error)
            end = {"error": [outcome["name"], outcome.get("line")]}
        if recorder.is_cut:
            outcome, end = None, {"cut": None}
        log = {
            "piles": piles,
            "functions": [{"name": name, "params": [], "line": line}, *program.functions],
            "sites": program.sites,
            "tables": recorder.tables,
            "events": recorder.events,
            "end": end,
        }
        reply = {"log": json.dumps(log), "outcome": outcome, "cacheLimit": recorder.cache_limit}
        return {"kind": "recorded", **reply}

    def gather_methods(self, *names):
        """An instance for methods that were pasted without their class."""
        return type("Solution", (), {name: self.names[name] for name in names})()


@functools.lru_cache(maxsize=1)
def compiled(code):
    return compile(code, FILE, "exec")


def describe(value):
    text = repr(value)[:80]
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return {"kind": "nothing" if value is None else "other", "text": text}
    if value != value:
        return {"kind": "nan", "text": text}
    if abs(value) > sys.float_info.max:
        return {"kind": "infinite", "text": text}
    return {"kind": "number", "value": float(value)}


def describe_error(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    reply = {"kind": "error", "name": type(error).__name__, "message": str(error)[:500]}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {**reply, "message": error.msg, "line": error.lineno}
    if isinstance(error, ModuleNotFoundError) and error.name:
        # Pyodide adds advice on installing it, which cannot be followed here.
        reply["message"] = f"No module named '{error.name}'"
    if isinstance(error, RecursionError):
        # The stack may run out on any line of a recursion. The line to look at is the one that repeats.
        counts = collections.Counter(lines)
        lines = [line for line in lines if counts[line] > 2] or lines
    return {**reply, "line": lines[-1]} if lines else reply


def guard_stack():
    """Makes endless recursion raise RecursionError, with its line.

    A worker's own stack is small, and overflowing it kills the interpreter. `@cache` in C does
    that within 400 calls, so `functools` is made to fall back on its version in Python.
    """
    del _functools._lru_cache_wrapper
    importlib.reload(functools)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.setrecursionlimit = lambda limit: None


def connect(send):
    """Returns the function that answers a request. Both go as JSON."""
    guard_stack()
    # Python 2's name, like `xrange`.
    sys.maxint = sys.maxsize
    # The prelude's bare `stdout` and `stdin` must be these too.
    output = sys.stdout = sys.stderr = Output(send)
    sys.stdin = io.StringIO()
    runtime = Runtime()

    def answer(method, args):
        output.reset()
        sys.stdout = sys.stderr = output
        sys.stdin = io.StringIO()
        try:
            reply = getattr(runtime, method)(*json.loads(args))
        except BaseException as error:
            reply = describe_error(error)
        output.flush()
        return json.dumps(reply)

    return answer
