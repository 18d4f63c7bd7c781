// A game hears the keys wherever the focus is, unless they are meant for a control.

function isForControl({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.closest("select, .film")) return true;
  const pressable = { " ": "button, summary", Enter: "button, summary, a" }[key];
  return pressable !== undefined && target.closest(pressable) !== null;
}

export function takeKeys(
  view: HTMLElement,
  board: HTMLElement,
  pressed: (event: KeyboardEvent) => void,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent): void => {
    if (!isForControl(event)) pressed(event);
  };
  addEventListener("keydown", press, { signal });

  // After a click or a choice by pointer, the keys are the game's again.
  let isPointer = false;
  view.onpointerdown = () => (isPointer = true);
  view.onkeydown = (event) => {
    // A menu that was closed without a choice still has the focus, and an arrow would change a rule.
    const isLeftInMenu = isPointer && event.target instanceof HTMLSelectElement && event.key.startsWith("Arrow");
    if (event.key !== "Escape") isPointer = false;
    if (!isLeftInMenu) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    pressed(event);
  };
  view.onclick = view.onchange = ({ type, target }: Event) => {
    const isDone = type === "change" || (target instanceof Element && target.closest("button, summary") !== null);
    if (isPointer && isDone) board.focus({ preventScroll: true });
  };
}
