"""Runs a Python file once for each case, in a fork of one interpreter. Arguments: FILE GO DONE; see README.md.

It starts `python FILE` with itself as the start-up hook, and forks there. So it is the interpreter that then loads the
file, runs it and ends, just as in a fresh process. Only its last step is left out where that can change nothing.
"""

import _ast
import _weakref
import atexit
import gc
import marshal
import os
import sys

# The module `typing` would make every fork slower.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

SETTINGS = "GRIDWALK_WARM"
# To import one of these early changes nothing for the entry. Any other module is imported in each fork.
PRELOADED = {
    *("abc", "array", "bisect", "collections", "collections.abc", "copy", "dataclasses", "decimal", "enum"),
    *("fileinput", "fractions", "functools", "heapq", "io", "itertools", "json", "math", "operator", "pathlib"),
    *("queue", "random", "re", "string", "threading", "time", "typing"),
}
# Beyond so many new objects, to look through them takes as long as to free them.
MOST_OBJECTS = 20_000
RETURN = compile("", "", "exec").co_code[-2]


def start_hooked(path: str, go_path: str, done_path: str) -> None:
    search_path = os.pathsep.join(filter(None, [os.path.dirname(__file__), os.environ.get("PYTHONPATH")]))
    # This interpreter has changed the locale, from which the next would take another mode.
    changes = {"PYTHONPATH": search_path, "PYTHONUTF8": str(sys.flags.utf8_mode)}
    unchanged = {name: os.environ.get(name) for name in changes}
    changes[SETTINGS] = marshal.dumps((path, go_path, done_path, unchanged)).hex()
    os.execve(sys.executable, [sys.executable, "-B", path], {**os.environ, **changes})


def unhook(variables: "dict[str, str | None]") -> None:
    """Puts back the environment and the path, and runs the start-up hook that this one hides."""
    for name, value in variables.items():
        if value is None:
            del os.environ[name]
        else:
            os.environ[name] = value
    sys.path.remove(os.path.dirname(__file__))
    own = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = own


def imported_by(path: str) -> "list[str]":
    """The modules that a file always imports."""
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST)
    assert isinstance(tree, _ast.Module)
    names = []
    for statement in tree.body:
        if isinstance(statement, _ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.module:
            names.append(statement.module)
    return names


def preload(path: str) -> "str | None":
    """Imports what it may. It gives the name of any module that the entry has its own version of."""
    before = set(sys.modules)
    for name in PRELOADED.intersection(imported_by(path)):
        __import__(name)
    folder = os.path.dirname(os.path.realpath(path))
    for name in sorted(set(sys.modules) - before):
        if any(os.path.exists(os.path.join(folder, name + ending)) for ending in (".py", "/__init__.py")):
            return name
    return None


def may_run_when_freed(thing: object) -> bool:
    if isinstance(thing, _weakref.ReferenceType):
        # The interpreter's own caches have such callbacks, and those run no code of the entry's.
        return thing.__callback__ is not None and getattr(thing.__callback__, "__name__", "") != "_destroy"
    return hasattr(thing if isinstance(thing, type) else type(thing), "__del__")


def skip_teardown() -> None:
    """To free every object takes most of a fork's time. That is left to the system if the file has run to its end, so
    that the status is 0, and if nothing that it made can run when it is freed."""
    frames = []

    def find_main(frame: "FrameType", event: str, argument: object) -> None:
        if frame.f_globals is vars(sys.modules["__main__"]):
            frames.append(frame)
            sys.setprofile(None)

    def leave() -> None:
        has_returned = frames and frames[0].f_code.co_code[frames[0].f_lasti] == RETURN
        frames.clear()
        has_own_streams = sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__
        made = gc.get_objects()
        # If the entry has frozen its objects, they are not listed, and nor is this one.
        if id(frames) not in map(id, made):
            return
        # C has buffers of its own.
        is_plain = has_returned and has_own_streams and "_ctypes" not in sys.modules and len(made) < MOST_OBJECTS
        try:
            if is_plain and not any(map(may_run_when_freed, made)):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)
        except (OSError, ValueError, ReferenceError):
            return
        finally:
            gc.unfreeze()

    # The first to be registered is the last to be called.
    atexit.register(leave)
    sys.setprofile(find_main)


def serve() -> None:
    """Returns only in a fork, which is to run one case."""
    path, go_path, done_path, variables = marshal.loads(bytes.fromhex(os.environ.pop(SETTINGS)))
    unhook(variables)
    hidden = preload(path)
    can_skip = sys.implementation.name == "cpython" and hasattr(gc, "freeze") and not atexit._ncallbacks()
    with open(go_path, "rb", buffering=0) as go, open(done_path, "wb", buffering=0) as done:
        if can_skip:
            gc.freeze()
        done.write(b"0 0\n")
        while go.read(1):
            if hidden:
                done.write(f"has a module of its own named {hidden}\n".encode())
            elif os.fork():
                _, status, usage = os.wait3(0)
                code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else status
                done.write(b"%d %d\n" % (code, usage.ru_maxrss))
            else:
                return skip_teardown() if can_skip else None
    os._exit(0)


if __name__ == "__main__":
    start_hooked(*sys.argv[1:])
else:
    serve()
