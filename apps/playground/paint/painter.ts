// The painter's screen: brushes above, the board, and what to do with it below.
import type { Game } from "earshot/playtest";
import { setStage } from "../../../games/kit/camera.js";
import { attempt } from "../attempt.js";
import { hostOf } from "../level/play-level.js";
import { create } from "../page.js";
import { box, button, openSheet } from "../sheet.js";
import { createBoard, drawBoard, endStroke, replaceSketch, undo } from "./board.js";
import { NOT_KEPT } from "./draft-list.js";
import type { DraftStore } from "./draft-store.js";
import type { Draft } from "./draft.js";
import { drawGround, drawMarker } from "./draw-sketch.js";
import { downloadDraft, playDraft } from "./export-draft.js";
import { paintByKeyboard, paintByPointer } from "./hands.js";
import { type Brush, BRUSHES, isGround, plain } from "./sketch.js";

export interface Painter {
  /** Opens the painter on a draft. `remark` takes the place of the usual hint. */
  show(draft: Draft, remark?: string): void;
  close(): void;
  readonly tell: (text: string) => void;
}

/** What the painter asks of the page, and tells it. */
export interface PainterHost {
  /** A new draft, to take the place of `old` on the board. */
  blank(old: Draft): Draft;
  switchTo(draft: Draft, remark?: string): void;
  listDrafts(): void;
  /** Saving may have given the draft a new id. */
  onSave(draft: Draft): void;
  onClose(): void;
}

/** In the canvas's own pixels. */
const ICON = 48;
const HINTS = {
  keyboard: "Drag to paint, right-drag to rub out, scroll to zoom. Or move with the arrows, and hold Space.",
  touch: "Drag to paint. Two fingers move and zoom.",
  guard: "Paint a guard again to turn it.",
};

export function createPainter(game: Game, drafts: DraftStore, host: PainterHost): Painter {
  const canvas = Object.assign(create("canvas"), {
    tabIndex: 0,
    autofocus: true,
    role: "application",
    ariaLabel: "The level",
  });
  const board = createBoard(canvas, save);
  const hint = matchMedia("(pointer: coarse)").matches ? HINTS.touch : HINTS.keyboard;
  const note = Object.assign(create("p"), { ariaLive: "polite" });
  const keeping = Object.assign(create("p"), { ariaLive: "polite" });
  let sheet: HTMLDialogElement | undefined;
  let draft: Draft;
  /** The draft that "Blank" took off the board, which Undo brings back. */
  let replaced: Draft | undefined;

  const tell = (textContent: string, className = ""): void =>
    void Object.assign(note, { textContent, className });
  const refuse = (message: string): void => tell(message, "bad");

  function save(): void {
    Object.assign(draft, { changedAt: Date.now(), downloadedAs: undefined });
    drafts.save(draft);
    if (sheet?.open) host.onSave(draft);
  }
  function redraw(): void {
    if (!sheet?.open) return;
    brushes.forEach((each, i) => (each.ariaPressed = String(BRUSHES[i] === board.brush)));
    back.disabled = board.history.length === 0 && !replaced;
    drawBoard(board);
  }
  /** Takes up what another tab has painted on the same draft, and says whether the draft is kept. */
  function catchUp(): void {
    if (!sheet?.open) return;
    const stored = drafts.find(draft.id);
    if (stored && stored !== draft && !board.stroke) replaceSketch(board, (draft = stored));
    const [textContent, className] = drafts.isUnsaved(draft)
      ? [NOT_KEPT, "keeping bad"]
      : stored
        ? [`✓ Draft of ${draft.sketch.name} kept in this browser`, "keeping good"]
        : ["Your next stroke makes this a draft", "keeping"];
    if (keeping.textContent !== textContent) Object.assign(keeping, { textContent, className });
    redraw();
  }

  const command = (label: string, act: () => unknown, className?: string): HTMLButtonElement =>
    button(
      label,
      () => {
        endStroke(board);
        void attempt(act, refuse);
        canvas.focus();
        redraw();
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
    command("Undo", () => (board.history.length === 0 && replaced ? host.switchTo(replaced) : undo(board))),
    "Z",
  );
  const startBlank = (): void => {
    const old = draft;
    const remark = drafts.find(old.id) && `This is a new sketch. The last one is under “Drafts…”.`;
    host.switchTo(host.blank(old), remark);
    replaced = old;
  };
  const play = withKey(
    command(`Play in ${hostOf(game).name}`, () => playDraft(game, drafts, draft), "chief"),
    "Enter",
  );
  const actions = [
    back,
    command("Blank", startBlank),
    command("Drafts…", () => host.listDrafts()),
    command("Download", () => downloadDraft(drafts, draft)),
    play,
  ];
  const content = box(
    "easel",
    box("brushes", ...brushes),
    box("board", canvas),
    box("actions", box("notes", keeping, note), ...actions),
  );

  paintByPointer(board, redraw);
  paintByKeyboard(board, redraw);
  content.addEventListener("keydown", (event) => {
    const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(event.code) ?? [];
    // In a script that has no Z, the key with that letter printed on it is where QWERTY has it.
    const isZ = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
    if (isZ && !event.shiftKey) back.click();
    else if (event.key === "Enter" && event.target === canvas) play.click();
    else if (digit && !event.ctrlKey && !event.metaKey && !event.altKey) brushes[Number(digit) - 1]?.click();
  });
  new ResizeObserver(redraw).observe(canvas);
  drafts.onChange(catchUp);
  // The page may go while the button or the finger is still down.
  for (const type of ["beforeunload", "pagehide", "visibilitychange"])
    addEventListener(type, () => endStroke(board), { capture: true });

  function open(): void {
    const opened = (sheet = openSheet("painter", "Paint", content));
    opened.addEventListener("close", () => {
      // The event comes a frame late, and by then Forward may have opened the painter again.
      if (sheet !== opened) return;
      endStroke(board);
      host.onClose();
    });
  }
  return {
    show(next, remark = hint) {
      endStroke(board);
      if (next !== draft) replaceSketch(board, (draft = next));
      replaced = undefined;
      if (!sheet?.open) open();
      tell(remark);
      catchUp();
    },
    close: () => sheet?.close(),
    tell,
  };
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
