// A JavaScript engine runs code slowly until it has compiled it, so a first alarm would stall its frame. The first world
// with each kind therefore plays a short rehearsal as it is made, with stand-ins on the same level. It is thrown away, and
// changes nothing but caches.
import { InputError } from "../core/input-error.js";
import type { Point } from "../core/point.js";
import { TICK_SECONDS } from "../core/stepper.js";
import { nearestOpen } from "../space/grid/areas.js";
import { centreOf, isBlocked } from "../space/grid/cells.js";
import type { Grid } from "../space/grid/grid.js";
import { BODY_RADIUS, ROUNDING } from "../space/paths/body-radius.js";
import { clearanceAt } from "../space/paths/body.js";
import { flood } from "../space/paths/flood.js";
import { reserveFrontiers } from "../space/paths/frontier.js";
import { NODES_A_CELL } from "../space/paths/step-tables.js";
import { isWide } from "../space/paths/walker.js";
import { build, usualFactions } from "./build.js";
import { type Engine, idleEngine, WORLD_NAMING } from "./engine.js";
import { readFactions } from "./factions.js";
import { type Definition, definitionOf } from "./kind.js";
import { walkerOf } from "./movement/plan-path.js";
import type { AgentSpec } from "./spawn.js";
import { stepWorld, type WorldInput } from "./step.js";
import type { World } from "./world.js";

/** What this program has rehearsed: each kind, flat or in 3D, and narrow or wide. */
const rehearsed = new Set<string>();

/** In cells. */
const WIDE_SURROUNDINGS = 2000;
const STAND_INS = 3;
/** They stand and the player moves within a walk of this many cells. */
const STAGE = 12;
/** The ticks at which a shot is fired, a report comes, the player is seen and lost, and it all ends. */
const CUES = { shot: 4, report: 12, seen: 22, lost: 36, end: 60 };

export function warmUp(world: World): World {
  const engine = idleEngine(world, "createWorld");
  const { grid, contexts } = engine;
  prepareSearches(engine);
  const cast = [...engine.definitions].flatMap(([id, { spec }]) => {
    const wide = engine.state.agents.find(
      (agent) =>
        agent.kind === id && isWide(agent.options) && hasRoom(grid, agent.position, agent.options.radius),
    );
    const key = [spec.name, Boolean(grid.space), Boolean(wide)].join();
    if (!spec.standIn || rehearsed.has(key)) return [];
    rehearsed.add(key);
    return { standIn: spec.standIn, wide };
  });
  if (cast.length === 0) return world;
  const place = nearestOpen(grid, contexts.at(0)?.agent.position ?? centreOf(grid, 0));
  const { cells } = flood(grid, place ? [place] : [], { maxCost: STAGE });
  const stage = cells
    .map((cell) => centreOf(grid, cell))
    .filter((centre) => hasRoom(grid, centre, BODY_RADIUS.default));
  if (stage.length === 0) return world;

  const definitions = new Map<string, Definition>();
  const agents = cast.flatMap(({ standIn, wide }, i) => {
    const kind = `stand-in ${i}`;
    definitions.set(kind, definitionOf("What standIn() returns", standIn(stage[0])));
    return Array.from({ length: STAND_INS }, (_, n): AgentSpec => {
      const position = stage[(i * STAND_INS + n) % stage.length];
      return wide && n === 0
        ? { kind, position: wide.position, radius: wide.options.radius }
        : { kind, position, ...(definitions.get(kind)!.has.body && { radius: BODY_RADIUS.default }) };
    });
  });
  try {
    rehearse(engine, definitions, agents, stage.at(-1)!);
  } catch (error) {
    // The level may have no room for what a stand-in needs. That is no fault of the game's.
    if (!(error instanceof InputError)) throw error;
  }
  return world;
}

/** Each world does this. Where a wide body has room is worked out as it is needed, which is slow the first time. */
function prepareSearches({ grid, contexts }: Engine): void {
  const wide = grid.space ? undefined : contexts.find(({ agent }) => isWide(agent.options));
  reserveFrontiers(grid, wide ? NODES_A_CELL : 1);
  if (wide) flood(wide.grid, [wide.agent.position], { ...walkerOf(wide), maxCells: WIDE_SURROUNDINGS });
}

function hasRoom(grid: Grid, position: Point, radius: number): boolean {
  return !isBlocked(grid, position) && clearanceAt(grid, position, radius) >= radius - ROUNDING;
}

function rehearse(
  { grid }: Engine,
  definitions: ReadonlyMap<string, Definition>,
  agents: readonly AgentSpec[],
  offStage: Point,
): void {
  const factions = readFactions(grid, usualFactions(definitions));
  const world = build(WORLD_NAMING, grid, { agents }, definitions, factions);
  const everybody = [...definitions.keys()];
  for (let tick = 0; tick < CUES.end; tick++) {
    const { position } = world.agents[tick % 2 === 0 ? 1 : 2];
    const input: WorldInput = {
      noises: tick === CUES.shot ? [{ position: offStage, kind: "gunshot" }] : [],
      reports:
        tick === CUES.report ? [{ position: offStage, target: "player", time: -1, factions: everybody }] : [],
      targets: tick >= CUES.seen && tick < CUES.lost ? [{ id: "player", position }] : [],
    };
    stepWorld(world, TICK_SECONDS, input);
  }
}
