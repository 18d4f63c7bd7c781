"""Runs a Python file once for each case, in a fork of this interpreter. Arguments: FILE GO DONE; see README.md."""

import _ast
import atexit
import gc
import os
import sys


def preload(tree: _ast.Module, folder: str) -> None:
    """Imports what the entry always imports, but not its own modules, which may do their work as they are loaded."""
    for statement in tree.body:
        names = []
        if isinstance(statement, _ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.module:
            names = [statement.module]
        for name in names:
            own = os.path.join(folder, name.partition(".")[0])
            if not os.path.exists(own) and not os.path.exists(own + ".py"):
                try:
                    __import__(name)
                except ImportError:  # The entry may first add to the path. If not, each case fails as it should.
                    return


def serve(go_path: str, done_path: str) -> None:
    """Returns only in a fork, which is to run one case."""
    with open(go_path, "rb", buffering=0) as go, open(done_path, "wb", buffering=0) as done:
        done.write(b"0 0\n")
        while go.read(1):
            if not os.fork():
                return
            _, status, usage = os.wait3(0)
            done.write(b"%d %d\n" % (status, usage.ru_maxrss))
    sys.exit()


def leave() -> None:
    """Ends a fork whose entry ran to its end, after its threads and exit handlers. The interpreter would go on to take
    every module apart, and so copy most of its pages."""
    if finished:
        vars(finished.pop()).clear()
        gc.collect()
        for stream in sys.stdout, sys.stderr, sys.__stdout__:
            if stream is not None:
                stream.flush()
        os._exit(0)


finished: "list[object]" = []
atexit.register(leave)
_, path, *pipes = sys.argv
sys.argv, sys.path[0] = [path], os.path.dirname(os.path.realpath(path))
with open(path, "rb") as file:
    source = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST)
assert isinstance(source, _ast.Module)
code = compile(source, path, "exec")
preload(source, sys.path[0])
# The collector would otherwise touch, and so copy, every page in every fork.
getattr(gc, "freeze", gc.collect)()
serve(*pipes)

# The fork ends as any program does, with its threads waited for and its files flushed.
driver, main = sys.modules["__main__"], type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=sys.modules["builtins"])
sys.modules["__main__"] = main
# The entry may recurse as deep as in a fresh process. This file takes a level, and before Python 3.12 so does `exec`.
sys.setrecursionlimit(sys.getrecursionlimit() + (1 if sys.version_info >= (3, 12) else 2))
exec(code, vars(main))  # noqa: S102 - running the entry is the job
finished.append(main)
