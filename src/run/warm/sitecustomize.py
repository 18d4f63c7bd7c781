"""Runs a Python file once for each case, in a fork of one interpreter. Arguments: FILE GO DONE; see README.md.

It starts `python FILE` with itself as the start-up hook, and forks there. So it is the interpreter that then loads the
file, runs it and ends, just as in a fresh process.
"""

import _ast
import marshal
import os
import sys

SETTINGS = "GRIDWALK_WARM"
# To import one of these early changes nothing for the entry. Any other module is imported in each fork.
PRELOADED = {
    *("abc", "array", "bisect", "collections", "collections.abc", "copy", "dataclasses", "decimal", "enum"),
    *("fileinput", "fractions", "functools", "heapq", "io", "itertools", "json", "math", "operator", "pathlib"),
    *("queue", "random", "re", "string", "threading", "time", "typing"),
}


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


def serve() -> None:
    """Returns only in a fork, which is to run one case."""
    path, go_path, done_path, variables = marshal.loads(bytes.fromhex(os.environ.pop(SETTINGS)))
    unhook(variables)
    hidden = preload(path)
    with open(go_path, "rb", buffering=0) as go, open(done_path, "wb", buffering=0) as done:
        done.write(b"0 0\n")
        while go.read(1):
            if hidden:
                done.write(f"has a module of its own named {hidden}\n".encode())
            elif os.fork():
                _, status, usage = os.wait3(0)
                done.write(b"%d %d\n" % (os.WEXITSTATUS(status) if os.WIFEXITED(status) else status, usage.ru_maxrss))
            else:
                return
    os._exit(0)


if __name__ == "__main__":
    start_hooked(*sys.argv[1:])
else:
    serve()
