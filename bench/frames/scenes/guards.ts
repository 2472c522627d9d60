import {
  centreOf,
  createGrid,
  createRandom,
  flood,
  type Random,
  randomIndex,
  createSquad,
  type Grid,
  isBlocked,
  type Point,
  pointBetween,
  saveSquad,
  setCell,
  setDoor,
  type Squad,
  type SquadInput,
  type SquadSpec,
  stepSquad,
} from "earshot";
import { FRAME_SECONDS, placesOn, radiusFor, type Scene, TROUBLE } from "../scene.js";

/** The floor that a guard has to patrol, in cells. */
export const BEAT = 200;
/** Besides its post, its round has so many stops, within a walk of so many cells. */
const ROUND = { stops: 3, cells: 16 };
/** In seconds. */
const ALARM_AGE = 2;
const FRAMES_A_SHOT = 60;

interface Setting {
  readonly grid: Grid;
  readonly squad: Squad;
  readonly size: number;
  readonly middle: Point;
  readonly spots: readonly Point[];
}

interface Script {
  /** The state that most guards should end in. */
  readonly state: string;
  /** Counted from the frame of the trouble. */
  readonly input: (frame: number, setting: Setting) => SquadInput;
  readonly options?: Partial<SquadSpec>;
  readonly guards?: number;
  readonly remake?: (grid: Grid, middle: Point, size: number) => Grid;
}

const quiet: Script = { state: "patrol", input: () => ({}) };

const alarm: Script = {
  state: "search",
  input: (frame, { squad, middle }) =>
    frame === 0 ? { reports: [{ target: "player", position: middle, time: squad.time - ALARM_AGE }] } : {},
};

const gunfire: Script = {
  state: "search",
  input: (frame, { middle }) =>
    frame % FRAMES_A_SHOT === 0 ? { noises: [{ position: middle, kind: "gunshot" }] } : {},
};

/** The player keeps just ahead of the first guard, so that all the others come running. */
const chase: Script = {
  state: "chase",
  input: (frame, { squad: { guards } }) => {
    const [{ position, facing }] = guards;
    const ahead = { ...position, x: position.x + Math.cos(facing), y: position.y + Math.sin(facing) };
    return { targets: [{ id: "player", position: pointBetween(position, ahead, 0.2 + (frame % 60) / 600) }] };
  },
};

/** Each guard has its own belief about each of four targets. */
const privately: Script = {
  state: "search",
  options: { sharedBelief: false },
  input: (frame, { spots }) =>
    frame === 0 ? { reports: spots.slice(0, 4).map((position, i) => ({ target: `t${i}`, position })) } : {},
};

const din: Script = {
  state: "search",
  guards: 5,
  input: (frame, { spots, size }) =>
    frame % FRAMES_A_SHOT === 0
      ? { noises: spots.slice(0, size).map((position) => ({ position, kind: "gunshot", range: 30 })) }
      : {},
};

const demolition: Script = {
  ...alarm,
  input(frame, setting) {
    const wall = { x: 8 * Math.floor(setting.middle.x / 8), y: 8 * Math.floor(setting.middle.y / 8) + 1 };
    setCell(setting.grid, wall, { terrain: frame % 2 === 0 ? "floor" : "wall" });
    return alarm.input(frame, setting);
  },
};

/** The player is seen through the windows of a locked room, and walks up and down in it. */
const vault: Script = {
  state: "chase",
  input: (frame, { middle }) => ({
    reports: frame === 0 ? [{ position: middle }] : [],
    targets: [{ id: "player", position: { x: middle.x, y: middle.y + Math.sin(frame / 40) } }],
  }),
  remake(grid, middle) {
    const ring = (x: number, y: number): number =>
      Math.max(Math.abs(x + 0.5 - middle.x), Math.abs(y + 0.5 - middle.y));
    return createGrid({
      width: grid.width,
      height: grid.height,
      blocked: (x, y) => ring(x, y) > 5 && isBlocked(grid, { x, y }),
      low: (x, y) => ring(x, y) === 3 && (x + 0.5 !== middle.x + 3 || y + 0.5 !== middle.y),
      doors: [{ id: "vault", cells: [{ x: middle.x + 3, y: middle.y }], key: "key" }],
    });
  },
};

/** The alarm comes from a random place, far from the guards. Half of the floor is slow to cross. */
const farAway: Script = {
  state: "search",
  input(frame, { spots }) {
    return frame === 0 ? { reports: [{ position: spots.at(-1)! }] } : {};
  },
  remake: (grid) =>
    createGrid({
      width: grid.width,
      height: grid.height,
      blocked: (x, y) => isBlocked(grid, { x, y }),
      cost: (x, y) => 1 + (((x >> 3) + (y >> 3)) % 2),
    }),
};

/** Lamps light a dark level, and every guard has a torch. */
const night: Script = {
  ...alarm,
  options: { torch: 4 },
  remake(grid, _middle, size) {
    const { near } = placesOn(grid, 1);
    return createGrid({
      width: grid.width,
      height: grid.height,
      blocked: (x, y) => isBlocked(grid, { x, y }),
      light: () => 0.1,
      lights: Array.from({ length: size }, (_, i) => ({ id: `lamp ${i}`, position: near(60), radius: 6 })),
    });
  },
};

function stopsRound(grid: Grid, post: Point, random: Random): Point[] {
  const { cells } = flood(grid, [post], { maxCost: ROUND.cells });
  return Array.from({ length: ROUND.stops }, () => centreOf(grid, cells[randomIndex(random, cells.length)]));
}

function scene(name: string, level: Scene["level"], script: Script, sizes = [5, 50]): Scene {
  return {
    name,
    level,
    sizes,
    counts: script.guards ? "noises" : "agents",
    stage(given, size, seed) {
      const count = script.guards ?? size;
      const grid = script.remake?.(given, placesOn(given, seed).middle, size) ?? given;
      const { middle, near } = placesOn(given, seed);
      const somewhere = (radius: number): Point => {
        const place = near(radius);
        const isOutside = Math.max(Math.abs(place.x - middle.x), Math.abs(place.y - middle.y)) > 3;
        return isOutside || script !== vault ? place : somewhere(radius);
      };
      const radius = radiusFor(count, BEAT);
      const random = createRandom(seed, "rounds");
      const guards = Array.from({ length: count }, () => {
        const post = somewhere(radius);
        const route = [post, ...stopsRound(grid, post, random)];
        return script.options?.roams ? { position: route[0] } : { position: route[0], route };
      });
      const spots = [...Array.from({ length: 100 }, () => somewhere(24)), near(Infinity)];
      return () => {
        const squad = createSquad(grid, { seed, guards, ...script.options });
        const setting = { grid, squad, size, middle, spots };
        return {
          frame(frame) {
            const input = frame < TROUBLE ? {} : script.input(frame - TROUBLE, setting);
            for (const { type, door } of stepSquad(squad, FRAME_SECONDS, input))
              if (type === "open-door" || type === "close-door")
                setDoor(grid, door!, { open: type === "open-door" });
          },
          save: () => saveSquad(squad),
          isBusy: () => squad.guards.filter(({ state }) => state === script.state).length > count / 2,
        };
      };
    },
  };
}

export const GUARD_SCENES: readonly Scene[] = [
  scene("patrol", 256, quiet),
  scene("roaming", "movingai/bg512/AR0011SR.map", { ...quiet, options: { roams: true } }),
  scene("search", 256, alarm, [5, 50, 500]),
  scene("search, large map", 808, alarm, [50]),
  scene("search, open map", "movingai/bg512/AR0011SR.map", alarm),
  scene("search, 3D", "meshes/nav_test.obj", alarm),
  scene("long sight", "movingai/bg512/AR0011SR.map", { ...alarm, options: { sightRange: 64 } }),
  scene("night", "movingai/dao/brc202d.map", night),
  scene("private beliefs", "movingai/rooms/16room_000.map", privately),
  scene("gunfire", "movingai/rooms/16room_000.map", gunfire),
  scene("gunfire, 3D", "meshes/dungeon.obj", gunfire),
  scene("many noises", 256, din, [10, 100]),
  scene("chase", 256, chase),
  scene("chase, 3D", "meshes/testMap.glb", chase),
  scene("locked vault", "movingai/rooms/16room_000.map", vault),
  scene("far alarm", "movingai/mazes/maze512-8-0.map", farAway),
  scene("breaking walls", 1024, demolition),
];
