// Which draft the painter shows. The page's address names it, so reload, Back and Forward return to it.
import type { Level } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { notify } from "../page.js";
import { changedWhen, offerDrafts, openDraftList } from "./draft-list.js";
import { createDraftStore } from "./draft-store.js";
import { type Draft, fingerprintOf, type Origin, standsFor } from "./draft.js";
import { createPainter } from "./painter.js";
import { blankSketch, type Sketch } from "./sketch.js";
import { traceLevel } from "./trace-level.js";
import { writeSketch } from "./write-sketch.js";

export interface Painting {
  /** Call it once the page has its level, or has failed to get one. It opens the painter if the address says so. */
  start(level: Level | undefined, isServed: boolean): void;
  /** The latest draft of the level on show. */
  draftOnShow(): Draft | undefined;
  /** Resumes that draft, or else begins one. */
  paint(): void;
  paintAfresh(): void;
  /** For a level that is not on show, such as one that the game refused. */
  paintOther(level: Level): void;
  /** Shows a line in the painter, if that is open. */
  tell(text: string): void;
}

/** The ids of sketches that have no stroke yet, and so can be made again instead of being stored. */
const [AFRESH, BLANK] = ["new", "blank"];
/** In cells, for a wide screen and for an upright one. */
const BLANK_SIZE = { wide: [36, 18], upright: [16, 22] } as const;

export function offerPainting(game: Game): Painting {
  const drafts = createDraftStore();
  let shown: Level | undefined;
  let origin: Origin = {};
  const painter = createPainter(game, drafts, {
    blank: (old) => newDraft(BLANK, blank(), old.origin),
    switchTo: open,
    listDrafts: () => openDraftList(drafts, resume),
    onSave: ({ id }) => history.replaceState(null, "", addressWith(id)),
    onClose: () => goTo(null),
  });

  function open(draft: Draft, remark?: string): void {
    goTo(draft.id);
    painter.show(draft, remark);
  }
  function resume(draft: Draft): void {
    const isOutdated = isOfFile(draft, origin) && !standsFor(draft, origin);
    const warning = ` The file has changed since you began it. To paint the file instead, press “Paint afresh” under “Level…”.`;
    open(draft, `This is your draft from ${changedWhen(draft)}.${isOutdated ? warning : ""}`);
  }
  const draftOnShow = (): Draft | undefined =>
    drafts.list().find((draft) => standsFor(draft, origin) || isOfFile(draft, origin));

  function paintAfresh(): void {
    if (!shown) return open(newDraft(AFRESH, blank(), origin));
    const { sketch, remark } = trace(shown);
    open(newDraft(AFRESH, sketch, origin), remark);
  }
  function followAddress(): void {
    const id = paintedInAddress();
    if (id === AFRESH) return paintAfresh();
    if (id === BLANK) return open(newDraft(BLANK, blank(), origin));
    const draft = id === null ? undefined : drafts.find(id);
    if (draft) return resume(draft);
    painter.close();
    if (id === null) return;
    history.replaceState(null, "", addressWith(null));
    notify(
      "This browser does not have that draft. It was discarded, could not be kept, or is in another browser.",
    );
  }

  offerDrafts(drafts, resume);
  addEventListener("popstate", followAddress);
  return {
    start(level, isServed) {
      shown = level;
      if (level) origin = { fingerprint: fingerprintOf(level), served: isServed ? level.name : undefined };
      followAddress();
    },
    draftOnShow,
    paint() {
      const draft = draftOnShow();
      if (draft) resume(draft);
      else paintAfresh();
    },
    paintAfresh,
    paintOther(level) {
      const other = { fingerprint: fingerprintOf(level) };
      const { sketch, remark } = trace(level);
      // A draft that has strokes since is not resumed, because there is no other way to ask for the file as it is.
      const same = drafts
        .list()
        .find((draft) => standsFor(draft, other) && writeSketch(draft.sketch) === writeSketch(sketch));
      if (same) return open(same, remark);
      const draft = newDraft(AFRESH, sketch, other);
      // It is saved before its first stroke, because a reload has no other way to get this level.
      drafts.save(draft);
      open(draft, remark);
    },
    tell: painter.tell,
  };
}

function isOfFile(draft: Draft, { served }: Origin): boolean {
  return served !== undefined && draft.origin.served === served;
}

function newDraft(id: string, sketch: Sketch, origin: Origin): Draft {
  return { id, sketch, history: [], origin, changedAt: Date.now() };
}

function trace(level: Level): { sketch: Sketch; remark?: string } {
  const { sketch, leftOut } = traceLevel(level);
  const remarks = [
    ...(leftOut > 0 ? [`A cell holds one thing, so this leaves out ${leftOut} of the level's markers.`] : []),
    ...(level.grid.edges
      ? ["Only whole cells can be painted, so this leaves out the level's thin walls."]
      : []),
  ];
  return remarks.length > 0 ? { sketch, remark: remarks.join(" ") } : { sketch };
}

function blank(): Sketch {
  const [width, height] = innerWidth >= innerHeight ? BLANK_SIZE.wide : BLANK_SIZE.upright;
  return blankSketch(width, height);
}

function paintedInAddress(): string | null {
  return new URLSearchParams(location.search).get("paint");
}

/** Adds an entry to the tab's history, unless the address is that already. Null is the game, without the painter. */
function goTo(id: string | null): void {
  if (id !== paintedInAddress()) history.pushState(null, "", addressWith(id));
}

function addressWith(id: string | null): URL {
  const address = new URL(location.href);
  if (id === null) address.searchParams.delete("paint");
  else address.searchParams.set("paint", id);
  return address;
}
