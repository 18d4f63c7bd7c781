"""Runs a file as a program of its own, again and again in one interpreter."""

import builtins
import contextlib
import gc
import os
import sys
import traceback
from collections.abc import Callable

ENTRY = os.path.abspath("entry.py")
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
# An entry may close a descriptor, so each run gets copies.
STREAMS = [os.dup(descriptor) for descriptor in range(3)]
os.environ["GRIDWALK_ENTRY"] = ENTRY
gc.freeze()


def syntax_error() -> str:
    try:
        with open(ENTRY, "rb") as file:
            compile(file.read(), "entry.py", "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def open_streams() -> None:
    for descriptor, stream in enumerate(STREAMS):
        os.dup2(stream, descriptor)
    streams = [open(0, closefd=False), open(1, "w", closefd=False), open(2, "w", 1, closefd=False)]  # noqa: SIM115 - they are the run's
    for name, stream_object in zip(["stdin", "stdout", "stderr"], streams, strict=True):
        vars(sys).update({name: stream_object, f"__{name}__": stream_object})


def execute(path: str, names: dict[str, object]) -> int:
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, names)  # noqa: S102 - running the entry is the job
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except Exception as error:  # noqa: BLE001 - an entry may raise anything
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return 1
    return 0


def run(path: str, tell: Callable[[bool], object]) -> int:
    """Gives the exit status. `tell` hears from when to when it may be interrupted."""
    open_streams()
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, sys.argv, status = path, [path], 1
    with contextlib.suppress(KeyboardInterrupt):
        try:
            tell(True)
            status = execute(path, vars(main))
        finally:
            tell(False)
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(main).clear()
    sys.modules.pop("entry", None)
    gc.collect()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
    return status & 255
