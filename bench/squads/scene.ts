import {
  copyGrid,
  createRandom,
  createSquad,
  type Grid,
  type GuardSpec,
  type Point,
  pointBetween,
  randomFloat,
  setDoor,
  type Squad,
  type SquadInput,
  stepSquad,
} from "earshot";
import { roomMiddle } from "./building.js";

export const FRAME_SECONDS = 1 / 60;
/** Each activity, and the state that it keeps guards in. */
export const ACTIVITIES = { patrol: "patrol", search: "search", gunfire: "search", chase: "chase" };

export interface Scene {
  readonly activity: keyof typeof ACTIVITIES;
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
/** The player is in the corner ward. The alarm is about this many seconds old. */
const LAIR = roomMiddle({ x: 20, y: 20 });
const ALARM_AGE = 2;
const UNSEEN: SquadInput = { targets: [{ id: "player", position: LAIR, visibility: 0, tags: ["ghost"] }] };
const FRAMES_A_SHOT = 60;
/** A player who is chased runs up and down so many cells to each side, in so many frames. */
const RUN = { cells: 1.4, frames: 120 };

/** The same run every time. The alarm, the first shot and the first sighting come in frames that are measured. */
export function stage({ activity, building, guards, seed }: Scene): Play {
  const grid = copyGrid(building);
  const squad = createSquad(grid, {
    // Guards feel even an invisible player whom they walk into, which would end the scene.
    suspicion: ({ tags }) => (tags.includes("ghost") ? 0 : 1),
    guards: Array.from({ length: guards }, (_, i) => guardOf(grid, i, seed)),
  });
  const step = (input: SquadInput): void => {
    for (const { type, door } of stepSquad(squad, FRAME_SECONDS, input))
      if (type === "open-door" || type === "close-door") setDoor(grid, door!, { open: type === "open-door" });
  };
  for (let i = 0; i < SETTLING_FRAMES; i++) step(UNSEEN);
  const inputAt = scriptOf(activity, squad);
  let frames = 0;
  return { squad, frame: () => step(inputAt(frames++)) };
}

function scriptOf(activity: Scene["activity"], { guards, time }: Squad): (frame: number) => SquadInput {
  const alarm = { ...UNSEEN, reports: [{ target: "player", position: LAIR, time: time - ALARM_AGE }] };
  const shot = { ...UNSEEN, noises: [{ position: LAIR, kind: "gunshot" }] };
  const [first] = guards;
  // It starts on the first guard's toes, and then runs up and down that room.
  const runner = (frame: number): SquadInput => {
    const { x, y } = roomMiddle(first.position);
    const running = { x, y: y + RUN.cells * Math.sin((2 * Math.PI * frame) / RUN.frames) };
    const position = pointBetween(first.position, running, Math.min(1, frame / RUN.frames));
    return { targets: [{ id: "player", position }] };
  };
  return {
    patrol: () => UNSEEN,
    search: (frame: number) => (frame === 0 ? alarm : UNSEEN),
    gunfire: (frame: number) => (frame % FRAMES_A_SHOT === 0 ? shot : UNSEEN),
    chase: runner,
  }[activity];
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
