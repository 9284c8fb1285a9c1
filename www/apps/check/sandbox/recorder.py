"""Keeps the log of an instrumented run. `protocol.ts` has its shape."""

import numbers
import re
import sys

PACKED_KEY = re.compile(r"-?\d+|True|False")
MOST_ITEMS = 6
MOST_KEYS = 4


class Cut(BaseException):
    """Ends a run whose log is full."""


class Recorder:
    def __init__(self, program, piles, limits):
        self.program, self.piles, self.limits = program, piles, limits
        self.events, self.tables = [], []
        self.calls = 0
        self.is_cut = False
        self.cache_limit = None
        # For each open call: its event, and the line by which it leaves.
        self.stack = []
        # By id, each container seen, with its table and the keys that last led to it.
        self.places = {}
        self.slots = {}

    def add(self, event):
        self.is_cut |= len(self.events) >= self.limits["events"]
        if self.is_cut:
            raise Cut
        self.events.append(event)

    def call(self, helper, line, function):
        """Stands outside any decorator, so that it sees the hits too."""
        if hasattr(function, "cache_parameters"):
            self.cache_limit = function.cache_parameters()["maxsize"]
            self.program.functions[helper - 1]["isCached"] = self.cache_limit != 0

        def recorded(*args, **named):
            self.calls += 1
            self.is_cut |= self.calls > self.limits["calls"]
            params = self.program.functions[helper - 1]["params"]
            given = [*args, *(named[name] for name in params if name in named)]
            frame = [[helper, line, [encode(arg, "…") for arg in given]], None]
            self.add({"call": frame[0]})
            self.stack.append(frame)
            count = self.calls
            try:
                value = function(*args, **named)
                if "leaf" in self.limits and count == self.calls and value == 0:
                    value = self.limits["leaf"]
            except Exception:
                self.events.append({"throw": None})
                raise
            finally:
                self.stack.pop()
            self.add({"return": [encode(value), frame[1]]})
            return value

        return recorded

    def enter(self, helper, last_line, *args):
        """Inside the function, default arguments are known too."""
        if self.stack and self.stack[-1][1] is None:
            event = self.stack[-1][0]
            event[0], self.stack[-1][1] = helper, last_line
            if len(args) > len(event[2]):
                event[2] = [encode(arg, "…") for arg in args]

    def leave(self, line, value):
        if self.stack:
            self.stack[-1][1] = line
        return value

    def watch(self, site, container):
        if not isinstance(container, (list, dict)) or container is self.piles:
            return container
        if id(container) not in self.places:
            name = self.program.sites[site]["table"]
            if name not in self.tables:
                self.tables.append(name)
            self.places[id(container)] = (container, self.tables.index(name), [])
        return Watched(self, site, *self.places[id(container)])


class Watched:
    """Stands in for a container during one subscript."""

    def __init__(self, recorder, site, container, table, keys):
        self.recorder, self.site = recorder, site
        self.container, self.table, self.keys = container, table, keys

    def __getitem__(self, key):
        return self.note("read", key, self.container[key])

    def __setitem__(self, key, value):
        self.container[key] = value
        self.note("write", key, value)

    def get(self, key, *default):
        return self.note("read", key, self.container.get(key, *default))

    def note(self, kind, key, value):
        recorder, container = self.recorder, self.container
        if isinstance(container, list):
            if isinstance(key, slice):
                return value
            key = int(key) % len(container)
        keys = [*self.keys, *parts(key)]
        if isinstance(value, (list, dict)):
            recorder.places[id(value)] = (value, self.table, keys)
            if not is_pair(value):
                return value
        slot = recorder.slots.setdefault((id(container), key), len(recorder.slots))
        recorder.add({kind: [self.site, self.table, keys, slot, encode(value)]})
        return value


def parts(key):
    if isinstance(key, str) and (found := PACKED_KEY.findall(key)):
        key = tuple(part == "True" if part.isalpha() else int(part) for part in found)
    return [encode(part) for part in key[:MOST_KEYS]] if isinstance(key, tuple) else [encode(key)]


def is_number(value):
    return isinstance(value, (int, numbers.Real)) and abs(value) <= sys.float_info.max


def is_pair(value):
    return isinstance(value, (list, tuple)) and len(value) == 2 and all(map(is_number, value))


def encode(value, opaque=None):
    """`opaque` stands for a value that cannot be written out, in place of its type."""
    if isinstance(value, bool):
        return {"flag": value, "text": str(value)}
    if is_number(value):
        return value if isinstance(value, int) else float(value)
    if isinstance(value, (list, tuple)):
        shown = value[:MOST_ITEMS]
        text = ", ".join(map(str, shown)) if all(isinstance(item, (int, float)) for item in shown) else "…"
        if len(value) > MOST_ITEMS:
            text += f", and {len(value) - MOST_ITEMS} more"
        text = f"[{text}]" if isinstance(value, list) else f"({text}{',' * (len(value) == 1)})"
        items = list(map(float, value)) if is_pair(value) else []
        first = float(value[0]) if value and is_number(value[0]) else None
        return {"length": len(value), "items": items, "first": first, "text": text}
    if isinstance(value, (str, float, type(None))):
        return repr(value)[:20]
    return opaque or f"a value of type {type(value).__name__}"
