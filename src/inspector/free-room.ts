// Finds empty room in the page for the time bar and the panel, so that they need not cover the game.

/** A part of the window, in CSS pixels from the game's top left corner. */
export interface Room {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** If it holds only the bar, the panel lies over the game. */
  readonly holds: "both" | "bar";
}

/** In CSS pixels. */
const COLUMN = { leastWidth: 240, mostWidth: 380, leastHeight: 300 };
const BAR_HEIGHT = 48;

/** Looks to the right of the game, to its left, and then below it. Null if there is no room. */
export function freeRoom(over: HTMLElement): Room | null {
  const game = over.getBoundingClientRect();
  if (game.width === 0) return null;
  const [right, left] = [document.documentElement.clientWidth - game.right, game.left].map((width) =>
    Math.min(width, COLUMN.mostWidth),
  );
  const top = Math.max(0, game.top);
  const columns = [innerHeight, Math.min(innerHeight, game.bottom)].flatMap((bottom) => [
    new DOMRect(game.right, top, right, bottom - top),
    new DOMRect(game.left - left, top, left, bottom - top),
  ]);
  const below = new DOMRect(game.left, game.bottom, game.width, innerHeight - game.bottom);
  const strip = new DOMRect(game.left, game.bottom, game.width, BAR_HEIGHT);
  const taken = contentAround(over);
  const isFree = (box: DOMRect): boolean =>
    game.top < box.bottom && box.top <= game.bottom && !taken.some((other) => overlap(box, other));
  const box =
    [...columns, below].find(
      (each) => each.width >= COLUMN.leastWidth && each.height >= COLUMN.leastHeight && isFree(each),
    ) ?? (below.height >= BAR_HEIGHT && isFree(strip) ? strip : null);
  if (!box) return null;
  const { x, y, width, height } = box;
  return { left: x - game.x, top: y - game.y, width, height, holds: box === strip ? "bar" : "both" };
}

/** The boxes of everything in the page but a node, its ancestors and the inspector. */
function contentAround(node: Node, range = document.createRange()): DOMRect[] {
  const parent = node.parentNode;
  if (!parent || node === document.body) return [];
  const boxes = [...parent.childNodes]
    .filter((other) => other !== node && other.nodeName !== "EARSHOT-INSPECTOR")
    .map((other) => {
      // A range measures every line of text inside it, which takes a whole frame on a long page.
      const box = other instanceof Element ? other.getBoundingClientRect() : null;
      if (box && box.width * box.height > 0) return box;
      range.selectNode(other);
      return range.getBoundingClientRect();
    });
  return [...boxes, ...contentAround(parent instanceof ShadowRoot ? parent.host : parent, range)];
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) >= 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) >= 1
  );
}
