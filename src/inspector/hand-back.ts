// Who has the keyboard: the game, or some controls beside it.

/**
 * After the pointer has worked a control, the keys go back to the game. A control that was reached by keyboard keeps the
 * focus, and the keys that work it, until Escape is pressed. Any other key reaches the game.
 */
export function shareKeyboard(controls: HTMLElement | ShadowRoot, game: HTMLElement): void {
  let isByPointer = false;
  let isTyping = false;
  const handBack = (): void => {
    isByPointer = isTyping = false;
    focusGame(game);
  };
  const handBackAfter = (selector: string) => (event: Event) => {
    const isDone = event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    if (isByPointer && !isTyping && isDone) handBack();
  };

  controls.addEventListener("pointerdown", () => ([isByPointer, isTyping] = [true, false]));
  controls.addEventListener("click", handBackAfter("button, summary, svg, [type=checkbox], [type=range]"));
  controls.addEventListener("change", handBackAfter("select, [type=range], [type=number]"));
  // The keydown of a Tab from outside is not heard here.
  controls.addEventListener("keyup", (event) => (isByPointer &&= (event as KeyboardEvent).key !== "Tab"));
  controls.addEventListener("keydown", (given) => {
    const [event, control] = [given as KeyboardEvent, given.target as Element];
    const { key } = event;
    if (key === "Tab") isByPointer = false;
    const isField = control.matches("[type=search], [type=number]");
    const isShortcut = event.ctrlKey || event.metaKey || ["Control", "Meta"].includes(key);
    // A dialog needs Escape to close.
    if (key === "Escape" && control.closest("dialog")) return;
    if (key === "Escape" || (isByPointer && isField && key === "Enter")) {
      event.stopPropagation();
      handBack();
    } else if (isByPointer && !isShortcut && !isTypedIn(control, key)) {
      // A list that was opened and closed, or a field that was only clicked, still has the focus.
      event.stopPropagation();
      event.preventDefault();
      handBack();
      game.dispatchEvent(new KeyboardEvent("keydown", event));
    } else if (isWorkedBy(control, event)) {
      isTyping = isField;
      event.stopPropagation();
    }
  });
}

/** A game that cannot take the focus gets its keys from the page. */
export function focusGame(game: HTMLElement): void {
  (document.activeElement as HTMLElement | null)?.blur();
  game.focus({ preventScroll: true });
}

function isTypedIn(control: Element, key: string): boolean {
  return control.matches("[type=search]") || (control.matches("[type=number]") && !/^[\p{L} ]$/u.test(key));
}

function isWorkedBy(control: Element, { key }: KeyboardEvent): boolean {
  if (control.matches("select, textarea, [type=search], [type=number]")) return true;
  if (control.matches("[type=range]")) return /^(Arrow|Page|Home|End|Tab)/.test(key);
  return [" ", "Enter", "Tab"].includes(key);
}
