// How frightened a resident looks. Its fear is cut into steps, each with a face and a posture that differ in shape.
import type { ResidentView } from "../view.js";

/** Paths and places are on a head of radius 1, with y downwards. The right brow and hand mirror the left. */
export interface Fright {
  readonly word: string;
  /** The fear at which this step begins. */
  readonly from: number;
  /** The radius of the white of an eye. */
  readonly eye: number;
  readonly brow: string;
  readonly mouth: string;
  readonly isAgape: boolean;
  readonly drops: number;
  /** Where a raised hand is, or null while they swing. */
  readonly hand: readonly [x: number, y: number] | null;
  /** In cells from side to side. */
  readonly tremble: number;
}

const CALM: Fright = {
  word: "calm",
  from: 0,
  eye: 0,
  brow: "",
  mouth: "M-.36 .38Q0 .72 .36 .38",
  isAgape: false,
  drops: 0,
  hand: null,
  tremble: 0,
};

const STEPS: readonly Fright[] = [
  CALM,
  {
    word: "uneasy",
    from: 0.15,
    eye: 0.2,
    brow: "M-.62-.3L-.2-.46",
    mouth: "M-.32 .6Q0 .36 .32 .6",
    isAgape: false,
    drops: 1,
    hand: [-0.26, 1.2],
    tremble: 0,
  },
  {
    word: "scared",
    from: 0.4,
    eye: 0.28,
    brow: "M-.66-.4L-.2-.58",
    mouth: "M-.2 .58a.2 .2 0 1 0 0-.01z",
    isAgape: true,
    drops: 1,
    hand: [-1.6, 0.95],
    tremble: 0.015,
  },
  {
    word: "terrified",
    from: 0.7,
    eye: 0.34,
    brow: "M-.7-.44L-.2-.66",
    mouth: "M-.3 .62a.3 .36 0 1 0 0-.01z",
    isAgape: true,
    drops: 2,
    hand: [-0.9, 0.55],
    tremble: 0.03,
  },
];

const PARALYSED: Fright = {
  word: "paralysed",
  from: 1,
  eye: 0.36,
  brow: "",
  mouth: "M-.54 .66l.18-.2.18 .2.18-.2.18 .2.18-.2.18 .2",
  isAgape: false,
  drops: 2,
  hand: [-1.45, -0.95],
  tremble: 0.05,
};

/** Without fear, one who is up and about does not smile. */
const WATCHFUL: Fright = { ...CALM, mouth: "M-.3 .52H.3" };
const ANGRY: Fright = { ...WATCHFUL, brow: "M-.64-.44L-.16-.22" };

export function frightOf({ fear, state }: Pick<ResidentView, "fear" | "state">): Fright {
  if (state === "afraid") return PARALYSED;
  const step = STEPS.findLast(({ from }) => fear >= from)!;
  if (step !== CALM || state === "passive") return step;
  return state === "attack" ? ANGRY : WATCHFUL;
}
