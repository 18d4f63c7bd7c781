"""Calls the function in a file on the map from standard input, and prints its answer.

Arguments: FILE [text|lines|grid|flat dims|alone]. With FILE alone it prints the interpreter's path and only loads it.
Only modules that are loaded at start-up anyway are imported, since this runs once for every case.
"""

from __future__ import annotations

import _ast
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NO_FUNCTION = 86


class Capture(io.StringIO):
    """Holds what the function prints, until it is so much that the judge's output limit should see it."""

    def write(self, text: str) -> int:
        if self.tell() > 1 << 24:
            STDOUT.write(self.getvalue())
            self.seek(0)
            self.truncate()
        return super().write(text)


STDOUT = sys.stdout


def load(path: str) -> Callable[..., object]:
    """The file's last expression if that is a function, or else its `f`."""
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST)
    assert isinstance(tree, _ast.Module)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    names: dict[str, object] = {"__name__": "entry"}
    exec(compile(tree, path, "exec"), names)  # noqa: S102 - running the entry is the job
    value: object = None
    if isinstance(last, _ast.Expr):
        value = eval(compile(_ast.Expression(last.value), path, "eval"), names)
    for candidate in value, names.get("f"):
        if callable(candidate):
            return candidate
    sys.exit(NO_FUNCTION)


def as_text(value: object, width: int) -> str | None:
    """An answer as a program would print it, or None if the value is no answer."""
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if isinstance(value, str):
        return value
    if hasattr(value, "__iter__"):
        items = [as_text(item, 0) for item in value]
        parts = [item for item in items if item is not None]
        # Splitting the input at its line ends leaves an empty last row, which is only trailing white space.
        if (width and not parts) or len(parts) < len(items):
            return None
        if width == 0 or "\n" in parts:
            return "".join(parts)
        if all(len(part) == 1 for part in parts):
            parts = ["".join(parts[at : at + width]) for at in range(0, len(parts), width)]
        return "\n".join(part.removesuffix("\n") for part in parts)
    if isinstance(value, float) and not value.is_integer():
        return str(value)
    return str(int(value)) if hasattr(value, "__int__") else None


def shaped(text: str, form: str) -> object:
    rows = text.splitlines()
    return {"text": text, "lines": rows, "grid": [list(row) for row in rows], "flat": list("".join(rows))}[form]


def main(path: str, form: str = "", dims: str = "") -> None:
    text = sys.stdin.read()
    if not form:
        print(sys.executable, flush=True)
    sys.stdout = Capture()
    function = load(path)
    if not form:
        return
    width, argument = text.index("\n"), shaped(text, form)
    printed = sys.stdout = Capture()
    answer = None
    try:
        value = function(argument, width, text.count("\n")) if dims == "dims" else function(argument)
        is_flat_text = form == "flat" and isinstance(value, str) and len(value) == len(text) - text.count("\n")
        answer = as_text(list(str(value)) if is_flat_text else value, width)
        if answer is None and value is not None:
            print(f"the function returned no number, text or list of texts, but {value!r:.100}", file=sys.stderr)
    finally:
        if answer is None and not printed.tell() and argument != shaped(text, form):
            answer = as_text(argument, width)
        STDOUT.write(answer or printed.getvalue())
        STDOUT.flush()


try:
    main(*sys.argv[1:])
except Exception as error:  # noqa: BLE001 - an entry may raise anything
    # The traceback starts at the entry's own code.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
