// The painter's screen: brushes above, the board, and what to do with it below.
import type { Level } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { setStage } from "../../../games/kit/camera.js";
import { attempt } from "../attempt.js";
import { download } from "../download.js";
import { hostOf, playLevel } from "../level/play-level.js";
import { create } from "../page.js";
import { box, button, openSheet } from "../sheet.js";
import { type Board, drawBoard, replaceSketch, undo } from "./board.js";
import { drawGround, drawMarker } from "./draw-sketch.js";
import { paintByKeyboard, paintByPointer } from "./hands.js";
import { blankSketch, type Brush, BRUSHES, isGround, plain, type Sketch } from "./sketch.js";
import { traceLevel } from "./trace-level.js";
import { writeSketch } from "./write-sketch.js";

const MOST_CELLS_A_SIDE = 256;
/** In cells, for a wide screen and for an upright one. */
const BLANK = { wide: [36, 18], upright: [16, 22] } as const;
/** In the canvas's own pixels. */
const ICON = 48;
const HINTS = {
  keyboard: "Drag to paint, right-drag to rub out, scroll to zoom. Or move with the arrows, and hold Space.",
  touch: "Drag to paint. Two fingers move and zoom.",
  guard: "Paint a guard again to turn it.",
};

/** Gives a function that opens the painter. What was painted is still there when it is opened again. */
export function createPainter(game: Game, level: Level | undefined): () => void {
  const canvas = Object.assign(create("canvas"), {
    tabIndex: 0,
    autofocus: true,
    role: "application",
    ariaLabel: "The level",
  });
  const { sketch, remark } = startFrom(level);
  const board: Board = {
    canvas,
    sketch,
    history: [],
    beforeStroke: null,
    brush: "wall",
    cursor: null,
    framing: null,
  };
  const hint = matchMedia("(pointer: coarse)").matches ? HINTS.touch : HINTS.keyboard;
  const note = Object.assign(create("p", remark ?? hint), { ariaLive: "polite" });
  const tell = (textContent: string, className = ""): void =>
    void Object.assign(note, { textContent, className });
  const fileName = (): string => `${board.sketch.name}.txt`;

  const show = (): void => {
    brushes.forEach((each, i) => (each.ariaPressed = String(BRUSHES[i] === board.brush)));
    back.disabled = board.history.length === 0;
    drawBoard(board);
  };
  const command = (label: string, act: () => unknown, className?: string): HTMLButtonElement =>
    button(
      label,
      () => {
        act();
        canvas.focus();
        show();
      },
      className,
    );
  const brushes = BRUSHES.map((brush, i) => {
    const made = command(brush[0].toUpperCase() + brush.slice(1), () => {
      board.brush = brush;
      tell(brush === "guard" ? HINTS.guard : hint);
    });
    made.prepend(iconOf(brush));
    return withKey(made, String(i + 1));
  });
  const back = withKey(
    command("Undo", () => undo(board)),
    "Z",
  );
  const playNow = (): Promise<void> =>
    attempt(
      () => playLevel(game, { source: writeSketch(board.sketch), file: fileName(), files: {} }),
      (message) => tell(message, "bad"),
    );
  const play = withKey(command(`Play in ${hostOf(game).name}`, playNow, "chief"), "Enter");
  const actions = [
    back,
    command("Blank", () => replaceSketch(board, blank())),
    command("Download", () => download(fileName(), "text/plain", writeSketch(board.sketch))),
    play,
  ];
  const content = box(
    "easel",
    box("brushes", ...brushes),
    box("board", canvas),
    box("actions", note, ...actions),
  );

  paintByPointer(board, show);
  paintByKeyboard(board, show);
  content.addEventListener("keydown", (event) => {
    const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(event.code) ?? [];
    if (event.key.toLowerCase() === "z" && !event.shiftKey) back.click();
    else if (event.key === "Enter" && event.target === canvas) play.click();
    else if (digit && !event.ctrlKey && !event.metaKey && !event.altKey) brushes[Number(digit) - 1]?.click();
  });
  new ResizeObserver(show).observe(canvas);
  return () => {
    openSheet("painter", "Paint", content);
    show();
  };
}

function startFrom(level: Level | undefined): { sketch: Sketch; remark?: string } {
  if (!level) return { sketch: blank() };
  if (Math.max(level.grid.width, level.grid.height) > MOST_CELLS_A_SIDE) {
    const remark = `${level.name} is over ${MOST_CELLS_A_SIDE} cells a side, too large to paint, so this is a blank level.`;
    return { sketch: blank(), remark };
  }
  const { sketch, leftOut } = traceLevel(level);
  if (leftOut === 0) return { sketch };
  return { sketch, remark: `A cell holds one thing, so this leaves out ${leftOut} of the level's markers.` };
}

function blank(): Sketch {
  const [width, height] = innerWidth >= innerHeight ? BLANK.wide : BLANK.upright;
  return blankSketch(width, height);
}

function withKey(control: HTMLButtonElement, key: string): HTMLButtonElement {
  control.append(Object.assign(create("kbd", key), { ariaHidden: "true" }));
  return Object.assign(control, { ariaKeyShortcuts: key });
}

function iconOf(brush: Brush): HTMLCanvasElement {
  const icon = Object.assign(create("canvas"), { width: ICON, height: ICON });
  const camera = { left: 0, top: 0, right: 1, bottom: 1, scale: ICON, isFollowing: false };
  const stage = setStage({ context: icon.getContext("2d")!, width: ICON, height: ICON, density: 1 }, camera);
  (isGround(brush) ? drawGround : drawMarker)(stage, plain(brush), { x: 0.5, y: 0.5 });
  return icon;
}
