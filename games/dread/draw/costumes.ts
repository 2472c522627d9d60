// What tells one resident from another: a hat, and in a large household something on the face too.
import type { Colour } from "../../kit/palette.js";
import type { DreadView } from "../view.js";

/** Paths are on a head of radius 1, with y downwards. */
export interface Costume {
  readonly hat: { readonly path: string; readonly colour: Colour };
  readonly extra: string;
}

/** Each has an outline of its own. */
const HATS = {
  topHat: { colour: [120, 132, 168], path: "M-1.15-.66v-.26h.5l-.08-1.2h1.46l-.08 1.2h.5v.26z" },
  toque: {
    colour: [250, 250, 250],
    path: "M-.65-.68v-.6a.45 .45 0 1 1 .25-.75a.46 .46 0 0 1 .8 0a.45 .45 0 1 1 .25 .75v.6z",
  },
  peakedCap: { colour: [132, 176, 96], path: "M-1-.62l.25-.3-.45-.5Q0-1.95 1.2-1.42l-.45 .5.25 .3z" },
  bow: { colour: [255, 150, 190], path: "M0-1.05l-1.1-.65v1.1zl1.1-.65v1.1z" },
  featheredHat: { colour: [206, 140, 72], path: "M-1.35-.64l.65-.32.45-.75.6 .3.85-.85-.45 1.3.6 .32z" },
  bun: {
    colour: [176, 176, 190],
    path: "M-1.02-.15a1.04 1.04 0 0 1 .7-.92a.46 .46 0 1 1 .64 0a1.04 1.04 0 0 1 .7 .92Q.6-.72 0-.76Q-.6-.72-1.02-.15z",
  },
} satisfies Record<string, Costume["hat"]>;

/** Nothing, side whiskers, and a bow tie. */
const EXTRAS = ["", "M-1-.3l-.4 1 .62 .05zM1-.3l.4 1-.62 .05z", "M0 1.2l-.7-.35v.7zl.7-.35v.7z"];

/** The hats that go with the names in the game's own houses. */
const OWN_HATS = new Map<string, Costume["hat"]>([
  ["Butler", HATS.topHat],
  ["Cook", HATS.toque],
  ["Colonel", HATS.peakedCap],
  ["Maid", HATS.bow],
  ["Gamekeeper", HATS.featheredHat],
  ["Housekeeper", HATS.bun],
]);

const WARDROBE: readonly Costume[] = EXTRAS.flatMap((extra) =>
  Object.values(HATS).map((hat) => ({ hat, extra })),
);

/** Anybody else is dealt what is left, by name. The struck are dealt one too, so nobody's ever changes. */
export function costumeOf({ bodies, residents }: DreadView, id: string): Costume {
  const own = OWN_HATS.get(id);
  if (own) return { hat: own, extra: "" };
  const names = [...residents, ...bodies].map(({ id }) => id).sort();
  const left = WARDROBE.filter(
    ({ hat, extra }) => extra !== "" || names.every((name) => OWN_HATS.get(name) !== hat),
  );
  return left[names.filter((name) => !OWN_HATS.has(name)).indexOf(id) % left.length];
}
