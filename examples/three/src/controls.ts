// The keyboard, and for a touch screen a drag to move and the buttons of the page.
import { Vector2 } from "three";

/** A drag of this many pixels is full speed. */
const FULL_DRAG = 40;

const held = new Set<string>();
const drag = new Vector2();
let isUsing = false;

function press(code: string): void {
  if (code === "KeyR") location.reload();
  if (code === "KeyE" && !held.has(code)) isUsing = true;
  held.add(code);
}

/** A letter counts wherever the keyboard's layout puts it, so the page's hints are true on all of them. */
const codeOf = ({ key, code }: KeyboardEvent) => (/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code);
addEventListener("keydown", (event) => press(codeOf(event)));
addEventListener("keyup", (event) => held.delete(codeOf(event)));
addEventListener("blur", () => held.clear());

for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
  button.onpointerdown = () => press(button.dataset.key!);
  button.onpointerup = button.onpointerleave = () => held.delete(button.dataset.key!);
}

const main = document.querySelector("main")!;
main.onpointerdown = (start) => {
  main.setPointerCapture(start.pointerId);
  main.onpointermove = ({ x, y }) => drag.set(x - start.x, y - start.y).divideScalar(FULL_DRAG);
};
main.onlostpointercapture = () => {
  main.onpointermove = null;
  drag.set(0, 0);
};

/** `way` is at most 1 long. `isUsing` is true once for each press. */
export function readControls(): { way: Vector2; isCrouching: boolean; isUsing: boolean } {
  const axis = (less: string, more: string) => Number(held.has(more)) - Number(held.has(less));
  const way = new Vector2(axis("ArrowLeft", "ArrowRight"), axis("ArrowUp", "ArrowDown"));
  const controls = { way: way.add(drag).clampLength(0, 1), isCrouching: held.has("KeyC"), isUsing };
  isUsing = false;
  return controls;
}
