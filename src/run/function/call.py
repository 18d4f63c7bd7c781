"""Calls the Python function in a file on each map from standard input; see README.md."""

from __future__ import annotations

import _ast
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NO_FUNCTION = 86
TAKES_ANY_NUMBER = 4
# The entry may close its own standard output.
RECORDS = os.fdopen(os.dup(1), "wb")


def tell(letter: str, text: str = "") -> None:
    for stream in sys.stdout, sys.__stdout__:
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    RECORDS.write(f"\0gw{letter}{text}\0gw.".encode(errors="replace"))
    RECORDS.flush()


def load(path: str) -> tuple[str, Callable[..., object]]:
    """The name and the function: a bare lambda or the last expression, or else `f`, or else the last function."""
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, _ast.Module)
    # A golfer puts the entry first, and its helpers after it.
    tree.body.sort(key=lambda it: isinstance(it, _ast.Expr) and isinstance(it.value, _ast.Lambda))
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    sys.argv, sys.path[0] = [path], os.path.dirname(os.path.realpath(path))
    module = sys.modules["entry"] = type(sys)("entry")
    module.__file__ = path
    names = vars(module)
    exec(compile(tree, path, "exec", dont_inherit=True), names)  # noqa: S102 - running the entry is the job
    value = eval(compile(_ast.Expression(last.value), path, "eval"), names) if isinstance(last, _ast.Expr) else None
    own = [(name, it) for name, it in names.items() if getattr(it, "__module__", "") == "entry"]
    functions = [(name, it) for name, it in reversed(own) if not isinstance(it, type)]
    for name, candidate in [("", value), ("f", names.get("f")), *functions]:
        if callable(candidate):
            return name, candidate
    sys.exit(NO_FUNCTION)


def arity(function: object) -> tuple[int, int]:
    """The fewest and the most arguments, as far as can be told."""
    code = getattr(function, "__code__", None)
    if not code or hasattr(function, "__self__"):
        return 0, sys.maxsize
    fewest = code.co_argcount - len(getattr(function, "__defaults__", None) or ())
    return fewest, sys.maxsize if code.co_flags & TAKES_ANY_NUMBER else code.co_argcount


def items_of(value: object) -> list[object] | None:
    is_single = isinstance(value, (str, bytes, bytearray)) or getattr(value, "ndim", None) == 0
    return [*value] if hasattr(value, "__iter__") and not is_single else None


def flattened(value: object) -> str | None:
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if isinstance(value, str) or (isinstance(value, float) and not value.is_integer()):
        return str(value)
    if (items := items_of(value)) is not None:
        return joined(items, "")
    return str(int(value)) if hasattr(value, "__int__") else None


def joined(items: list[object], end: str) -> str | None:
    texts = [text + end for text in map(flattened, items) if text is not None]
    return "".join(texts) if len(texts) == len(items) else None


def described(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "n" if value is None else f"b{value:d}"
    if (items := items_of(value)) is not None:
        kind, text = "l", joined(items, "\1")
    else:
        kind, text = "t", flattened(value)
    return f"x{value!r:.100}" if text is None else kind + text


def call(callee: object, form: str, order: str, text: str) -> None:
    rows = text.splitlines()
    board = {"text": text, "grid": [[*row] for row in rows], "flat": [*"".join(rows)]}.get(form, rows)
    values: dict[str, list[object]] = {"w": [len(rows[0])], "h": [len(rows)], "l": [len(rows[0]) + 1]}
    values["m"] = [*rows] if form == "spread" else [board]
    pending, groups = [values[letter] for letter in order], ""
    tell("C")
    try:
        while pending and callable(callee):
            fewest, most = arity(callee)
            taken = len(pending) if len(pending) <= most or form == "spread" else max(fewest, 1)
            callee = callee(*(value for group in pending[:taken] for value in group))
            pending, groups = pending[taken:], groups + str(taken)
        tell("R", f"{groups} {described(callee)}")
    finally:
        tell("A", described(board))


def main() -> None:
    how, _, maps = sys.stdin.read().partition("\n")
    name, function = load(os.environ["GRIDWALK_ENTRY"])
    tell("F", f"{arity(function)[0]} {name}")
    form, _, order = how.partition(" ")
    for text in maps.split("\n\n")[:-1]:
        call(function, form, order, text + "\n")


try:
    main()
except Exception as error:  # noqa: BLE001 - an entry may raise anything
    # The traceback starts at the entry's own code.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
