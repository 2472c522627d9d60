import {
  copyGrid,
  createRandom,
  createSquad,
  type Grid,
  type GuardSpec,
  type Point,
  randomFloat,
  setDoor,
  type Squad,
  stepSquad,
} from "earshot";
import { roomMiddle } from "./building.js";

export const FRAME_SECONDS = 1 / 60;
export const ACTIVITIES = ["patrol", "search"] as const;

export interface Scene {
  readonly activity: (typeof ACTIVITIES)[number];
  readonly building: Grid;
  readonly guards: number;
  readonly seed: number;
}

export interface Play {
  readonly squad: Squad;
  /** One frame of the game: it steps the squad, and opens and closes the doors that guards ask for. */
  readonly frame: () => void;
}

/** So many guards walk their rounds in each square ward of so many cells. */
const WARD = { guards: 5, cells: 32 };
const STOPS = 4;
/** The guards patrol for so many frames before anything is measured. */
const SETTLING_FRAMES = 60;
/** The player is in the corner ward, where nobody ever finds it. The alarm is about this many seconds old. */
const LAIR = roomMiddle({ x: 20, y: 20 });
const ALARM_AGE = 2;

/** The same run every time. A search begins in its first frame, with an alarm that the whole squad answers. */
export function stage({ activity, building, guards, seed }: Scene): Play {
  const grid = copyGrid(building);
  const squad = createSquad(grid, {
    seed,
    guards: Array.from({ length: guards }, (_, i) => guardOf(grid, i, seed)),
  });
  const quiet = { targets: [{ id: "player", position: LAIR, visibility: 0 }] };
  let input: Parameters<typeof stepSquad>[2] = quiet;
  const frame = (): void => {
    for (const { type, door } of stepSquad(squad, FRAME_SECONDS, input))
      if (type === "open-door" || type === "close-door") setDoor(grid, door!, { open: type === "open-door" });
    input = quiet;
  };
  for (let i = 0; i < SETTLING_FRAMES; i++) frame();
  if (activity === "search")
    input = { ...quiet, reports: [{ target: "player", position: LAIR, time: squad.time - ALARM_AGE }] };
  return { squad, frame };
}

function guardOf({ width }: Grid, index: number, seed: number): GuardSpec {
  const random = createRandom(seed, `round ${index}`);
  const wards = (width / WARD.cells) ** 2;
  const ward = wardAt(Math.floor(index / WARD.guards) % wards);
  const somewhere = (start: number): number => (start + randomFloat(random)) * WARD.cells;
  const route = Array.from({ length: STOPS }, () =>
    roomMiddle({ x: somewhere(ward.x), y: somewhere(ward.y) }),
  );
  return { position: route[0], route };
}

/** Wards are manned from the corner outwards, in a growing square. */
function wardAt(index: number): Point {
  const ring = Math.floor(Math.sqrt(index));
  const along = index - ring * ring;
  return along <= ring ? { x: ring, y: along } : { x: along - ring - 1, y: ring };
}
