"""Runs a file as a program of its own, again and again in one interpreter."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import json
import os
import sys
import traceback
from collections.abc import Callable
from types import FunctionType, ModuleType, TracebackType

ENTRY = os.path.abspath("entry.py")
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
# An entry may close a descriptor, so each run gets copies.
STREAMS = [os.dup(descriptor) for descriptor in range(3)]
os.environ["GRIDWALK_ENTRY"] = ENTRY
# Of a longer traceback only this many frames are shown, as each takes long to print.
FRAMES = 12
# A recursion without end would take many seconds to go deeper than this, so a higher limit is lowered to it.
MOST_CALLS = 100_000
set_recursion_limit = sys.setrecursionlimit
asked_limits: list[int] = []
# To free a long traceback in one go is itself a deep recursion, so it is taken apart, and freed from its end.
traceback_links: list[TracebackType] = []

# Programs ask it for more stack, which makes no difference here.
resource = sys.modules["resource"] = ModuleType("resource")
vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None, error=OSError)
# The modules that this run's entry has imported, each as it was then.
imported: dict[ModuleType, dict[str, object]] = {}
gc.freeze()


def set_modest_limit(calls: int) -> None:
    asked_limits.append(calls)
    set_recursion_limit(min(calls, MOST_CALLS))


def import_and_note(name: str, globals: dict[str, object] | None = None, *more: object, **named: object) -> object:
    module = BUILTINS["__import__"](name, globals, *more, **named)
    if globals and globals.get("__name__") in ("__main__", "entry") and module not in imported:
        imported[module] = dict(vars(module))
    return module


def restore_modules() -> None:
    for module, before in imported.items():
        names = vars(module)
        # A package keeps the parts that were imported since, as they are not imported again.
        for name in [name for name in names.keys() - before.keys() if not isinstance(names[name], ModuleType)]:
            del names[name]
        names.update(before)
    imported.clear()


def held_back_at() -> int:
    """The limit that the last run got, if it asked for a higher one, or else 0."""
    return MOST_CALLS if max(asked_limits, default=0) > MOST_CALLS else 0


def syntax_error() -> str:
    """Its words and its line, or null, as JSON."""
    try:
        with open(ENTRY, "rb") as file:
            compile(file.read(), "entry.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        words = "".join(traceback.format_exception_only(error))
        return json.dumps({"words": words, "line": getattr(error, "lineno", None) or 1})
    return "null"


def print_error(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    links = []
    while frames:
        links.append(frames)
        frames = frames.tb_next
    traceback_links.extend(links)
    if len(links) > FRAMES:
        print(f"(the first {len(links) - FRAMES:,} calls are left out)", file=sys.stderr)
    traceback.print_exception(kind, error, links[-FRAMES:][0] if links else None)


def open_streams(text: str | None) -> None:
    """A whole input is a file, as under the command, so that its size can be asked for."""
    for descriptor, stream in enumerate(STREAMS):
        os.dup2(stream, descriptor)
    if text is not None:
        with open("/tmp/input", "w+") as file:
            file.write(text)
            file.seek(0)
            os.dup2(file.fileno(), 0)
    streams = [open(0, closefd=False), open(1, "w", closefd=False), open(2, "w", 1, closefd=False)]  # noqa: SIM115 - they are the run's
    for name, stream_object in zip(["stdin", "stdout", "stderr"], streams, strict=True):
        vars(sys).update({name: stream_object, f"__{name}__": stream_object})


def execute(path: str, names: dict[str, object]) -> int:
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        exec(code, names)  # noqa: S102 - running the entry is the job
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except Exception as error:  # noqa: BLE001 - an entry may raise anything
        print_error(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return 1
    return 0


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def finish(names: dict[str, object]) -> None:
    """What Python does as it exits. Programs that buffer their own output rely on each step."""
    atexit._run_exitfuncs()
    flush()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    # An object's last act may need the modules, classes and functions.
    for name, value in list(names.items()):
        if not name.startswith("__") and not isinstance(value, (ModuleType, type, FunctionType)):
            del names[name]


def run(path: str, text: str | None, calls: int, tell: Callable[[bool], object]) -> int:
    """Gives the exit status. `calls` is the recursion limit, or 0. `tell` hears when it may be interrupted."""
    open_streams(text)
    sys.excepthook = print_error
    vars(sys).update(setrecursionlimit=set_modest_limit)
    vars(builtins).update(__import__=import_and_note)
    asked_limits.clear()
    set_recursion_limit(calls or RECURSION_LIMIT)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, sys.argv, status = path, [path], 1
    with contextlib.suppress(KeyboardInterrupt):
        try:
            tell(True)
            status = execute(path, vars(main))
            finish(vars(main))
        finally:
            tell(False)
    restore_modules()
    vars(builtins).update(BUILTINS)
    set_recursion_limit(RECURSION_LIMIT)
    while traceback_links:
        traceback_links.pop().tb_next = None
    vars(main).clear()
    sys.modules.pop("entry", None)
    gc.collect()
    atexit._clear()
    flush()
    return status & 255
