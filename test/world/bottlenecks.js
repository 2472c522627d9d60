// Scenes in which bodies of mixed sizes and speeds must get past each other, and what is measured in them.
import * as earshot from "earshot";

const {
  action,
  bystanderKind,
  createGrid,
  createRandom,
  createWorld,
  defineKind,
  distance,
  guardKind,
  randomIndex,
  stepWorld,
  walkTo,
} = earshot;

/** Each joins a room of x < 10 to one of x ≥ 20, or is a dead end. */
const PASSAGES = {
  corridor: (x, y) => y === 5,
  doorway: (x, y) => x !== 15 || y === 5,
  "winding corridor": (x, y) =>
    (x <= 14 && y === 2) || (x === 14 && y >= 2 && y <= 8) || (x >= 14 && y === 8),
  "dead end": (x, y) => y === 5 && x < 19,
};
export const SCENES = Object.keys(PASSAGES);

/** A guard turns back short of a stop that others are standing on. */
const AT_STOP = 2;

const errands = action("run errands", (context) => {
  const { stops, speed } = context.agent.data;
  if (stops.length > 0 && walkTo(context, stops[0], { within: 0.4, speed }) === "success") stops.shift();
  return "running";
});
export const walker = defineKind({ name: "walker", parts: ["body"], tree: errands });

/** Half start in each room and swap sides. In the dead end, all go to its far end and then come home. A guard does so as a patrol, which it keeps up, and a civilian visits a picture in each room. */
export function bottleneck(scene, count, seed, kindsInTurn = ["walker"]) {
  const random = createRandom(seed);
  const grid = createGrid({
    width: 30,
    height: 11,
    blocked: (x, y) => x >= 10 && x < 20 && !PASSAGES[scene](x, y),
  });
  const room = (left) =>
    Array.from({ length: 88 }, (_, i) => ({ x: left + (i % 8) + 0.5, y: (i >> 3) + 0.5 }));
  const [starts, goals] = [0, 1].map(() => [room(0), room(22)]);
  const take = (cells) => cells.splice(randomIndex(random, cells.length), 1)[0];
  const pick = (values) => values[randomIndex(random, values.length)];
  const agents = Array.from({ length: count }, (_, i) => {
    const side = scene === "dead end" ? 0 : i % 2;
    const stops = scene === "dead end" ? [{ x: 18.5, y: 5.5 }, take(goals[0])] : [take(goals[1 - side])];
    const body = { radius: pick([0.2, 0.3, 0.3, 0.45]), speed: pick([1.5, 3, 3, 4]) };
    const kind = kindsInTurn[i % kindsInTurn.length];
    const position = take(starts[side]);
    if (kind === "civilian") return { kind, position, data: { stops: [] }, ...body };
    const route = kind === "guard" && { route: [position, ...stops], patrolSpeed: body.speed };
    return { kind, position, data: { stops }, ...body, ...route };
  });
  const pictures = [0.5, scene === "dead end" ? 9.5 : 29.5].map((x) => ({ x, y: 0.5 }));
  const civilian = bystanderKind({
    places: pictures.map((position) => ({ kind: "art", position, capacity: 3 })),
  });
  return createWorld(grid, { seed, kinds: { walker, guard: guardKind(), civilian }, agents });
}

/** The least distance between two of the agents, as a share of touching. */
export function closest({ agents }, radii) {
  let least = Infinity;
  agents.forEach((a, i) => {
    for (let j = 0; j < i; j++)
      least = Math.min(least, distance(a.position, agents[j].position) / (radii[i] + radii[j]));
  });
  return least;
}

/** Steps until all have finished. A reversal is a turn of over 90° from one move to the next. */
export function watch(world, longestSeconds, onTick = () => {}) {
  const radii = world.agents.map(({ options }) => options.radius);
  const headings = world.agents.map(() => ({ x: 0, y: 0 }));
  const result = { seconds: 0, left: world.agents.length, closest: Infinity, reversals: 0 };
  let walked = 0;
  while (result.left > 0 && world.time < longestSeconds) {
    stepWorld(world, 1 / 30);
    world.agents.forEach(({ velocity }, i) => {
      if (Math.hypot(velocity.x, velocity.y) < 0.1) return;
      if (velocity.x * headings[i].x + velocity.y * headings[i].y < 0) result.reversals++;
      headings[i] = velocity;
    });
    for (const { kind, position, data } of world.agents)
      if (kind === "guard" && data.stops.length > 0 && distance(position, data.stops[0]) < AT_STOP)
        data.stops.shift();
    walked += world.agents.filter(({ kind, data }) => kind !== "walker" || data.stops.length > 0).length / 30;
    result.left = world.agents.filter(({ data }) => data.stops.length > 0).length;
    result.closest = Math.min(result.closest, closest(world, radii));
    onTick(radii);
  }
  return { ...result, seconds: world.time, reversals: result.reversals / walked };
}
