// The horde's rules at their plainest: an object for each actor, and a loop over everybody for each question.
import { edgesOf, isBlocked, saveHorde } from "earshot";

const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const WAYS = [0, 1, 2, 3];

const cellOf = (point) => point && { x: Math.floor(point.x), y: Math.floor(point.y) };
const gap = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
const beyond = (from, way) => ({ x: from.x + STEPS[way].x, y: from.y + STEPS[way].y });
const sideOf = (a, b) => `${a.x + b.x} ${a.y + b.y}`;
const blankMind = () => ({ fear: 0, goal: null, target: null, cry: null, rule: null });

/** Starts as a new horde stands. It takes nothing else from the horde but its random number. */
export function createNaive(horde, options) {
  const { actors, kinds } = horde;
  const people = Array.from(actors.kind, (kind, id) => ({
    id,
    kind: kinds[kind],
    x: actors.x[id],
    y: actors.y[id],
    heading: actors.heading[id],
    ...blankMind(),
  }));
  return { people, options, salt: JSON.parse(saveHorde(horde)).body.horde.salt, tick: 0 };
}

export function tickNaive(world, { grid, vehicle, beacons }) {
  world.tick++;
  const present = world.people.filter(({ kind }) => kind !== "aboard");
  const scene = {
    grid,
    edges: new Set(edgesOf(grid).map(({ from, to }) => sideOf(cellOf(from), cellOf(to)))),
    vehicle: cellOf(vehicle),
    beacons: beacons.map(({ position, pointsTo }) => ({ ...cellOf(position), parent: cellOf(pointsTo) })),
    others: present.map((each) => ({ ...each })),
  };
  const moves = present.map((me) => {
    me.cry = null;
    const [rule, way] = (me.kind === "zombie" ? hunt : survive)(me, viewOf(me, world, scene), world.options);
    return { me, rule, way, from: cellOf(me) };
  });
  for (const { me, rule, way } of moves)
    Object.assign(me, { rule }, way === undefined ? {} : { ...beyond(me, way), heading: way });

  const zombies = moves.filter(({ me }) => me.kind === "zombie");
  for (const { me, from } of moves.filter((move) => move.me.kind === "survivor")) {
    const isCaught = zombies.some(
      (z) => gap(z.me, me) === 0 || (gap(z.me, from) === 0 && gap(z.from, me) === 0),
    );
    const boards =
      scene.vehicle &&
      gap(me, scene.vehicle) <= world.options.boardRange ** 2 &&
      !isParted(scene, me, scene.vehicle);
    if (isCaught || boards) Object.assign(me, blankMind(), { kind: isCaught ? "zombie" : "aboard" });
  }
}

/** Whether a thin wall lies between two cells that touch. Between diagonal ones, any of four does. */
function isParted({ edges }, a, b) {
  const bends = [
    { x: a.x, y: b.y },
    { x: b.x, y: a.y },
  ];
  return bends.some((bend) => edges.has(sideOf(a, bend)) || edges.has(sideOf(bend, b)));
}

function hunt(me, view, { groans }) {
  const survivors = view.others.filter(({ kind }) => kind === "survivor");
  const chase = (rule, { id, ...place }) => {
    me.target = id;
    if (groans) me.cry = { name: "groan" };
    return [rule, view.towards(place)];
  };
  const target = survivors.find(({ id }) => id === me.target);
  if (!target) me.target = null;

  if (view.canApproach(view.vehicle)) return ["go for the vehicle", view.towards(view.vehicle)];
  if (view.canApproach(target)) return chase("chase its target", target);
  const nearest = view.nearest(survivors.filter(view.canApproach));
  if (nearest) return chase("target a survivor", nearest);
  const groan = view.hear("groan");
  if (view.canApproach(groan)) return ["follow a groan", view.towards(groan)];
  const beacon = view.nearest(view.beacons.filter(view.canApproach));
  if (beacon) return ["drift to a beacon", view.towards(beacon)];
  return view.open.length > 0 ? ["wander", view.anyWayBut()] : [null];
}

function survive(me, view, { mostFear, loseInterest, keepHeading, screams, pointing }) {
  const fear = me.fear;
  me.fear = Math.max(0, fear - 1);
  const takeFright = () => (me.fear = fear + (view.roll() % (mostFear - fear + 1)));
  const chance = (probability) => view.roll() / 2 ** 30 < probability;
  const straightOn = view.open.includes(me.heading) ? me.heading : undefined;

  if (view.vehicle && pointing) me.cry = { name: "point", about: view.vehicle };
  if (view.canApproach(view.vehicle)) return ["run to the vehicle", view.towards(view.vehicle)];

  const parent = view.nearest(view.beacons.filter((beacon) => beacon.parent))?.parent;
  if (parent) me.goal = parent;
  if (parent && pointing) me.cry = { name: "point", about: parent };
  if (view.canApproach(parent)) return ["follow a beacon", view.towards(parent)];

  if (view.others.some((other) => other.kind === "zombie" && isAhead(me, other))) {
    takeFright();
    if (screams) me.cry = { name: "scream" };
    return ["flee a zombie", view.anyWayBut(me.heading)];
  }

  const scream = view.hear("scream");
  const away = scream && { x: 2 * me.x - scream.x, y: 2 * me.y - scream.y };
  if (scream) takeFright();
  if (view.canApproach(away)) return ["flee a scream", view.towards(away)];
  if ((scream ? me.fear : fear) > 0)
    return ["keep fleeing", straightOn ?? view.anyWayBut((me.heading + 2) % 4)];

  const safety = view.hear("point")?.cry.about;
  if (safety) me.goal = safety;
  if (view.canApproach(safety)) return ["go where somebody points", view.towards(safety)];

  if (me.goal && chance(loseInterest)) me.goal = null;
  if (view.canApproach(me.goal)) return ["head for safety", view.towards(me.goal)];

  const way = (chance(keepHeading) ? straightOn : undefined) ?? view.anyWayBut(me.heading) ?? straightOn;
  return way === undefined ? [null] : ["wander", way];
}

function isAhead(me, other) {
  const [dx, dy, { x, y }] = [other.x - me.x, other.y - me.y, STEPS[me.heading]];
  return dx * x + dy * y >= Math.max(1, Math.abs(dx * y - dy * x));
}

function viewOf(me, { options, salt, tick }, scene) {
  const inRange = (place) => gap(me, place) <= options[`${me.kind}Range`] ** 2;
  const lean = (me.id + tick) % 2 === 0 ? 1 : -1;
  const open = WAYS.filter(
    (way) => !isBlocked(scene.grid, beyond(me, way)) && !isParted(scene, me, beyond(me, way)),
  );
  const closer = (place) => open.filter((way) => gap(beyond(me, way), place) < gap(me, place));
  const others = scene.others.filter(inRange);
  let rolls = 0;
  const roll = () =>
    mix(mix(salt + tick) + Math.imul(me.id, 0x9e3779b1) + Math.imul(++rolls, 0x632be5ab)) >>> 2;
  // The sort is stable, so of several in one cell the lowest id comes first.
  const nearest = (places) =>
    places.toSorted(
      (a, b) =>
        gap(me, a) - gap(me, b) ||
        Math.abs(a.y - me.y) - Math.abs(b.y - me.y) ||
        lean * (b.y - a.y) ||
        lean * (b.x - a.x),
    )[0];

  return {
    open,
    others,
    roll,
    nearest,
    vehicle: scene.vehicle && inRange(scene.vehicle) ? scene.vehicle : null,
    beacons: scene.beacons.filter(inRange),
    hear: (name) => nearest(others.filter((other) => other.cry?.name === name && gap(me, other) > 0)),
    canApproach: (place) => Boolean(place) && closer(place).length > 0,
    towards: (place) =>
      closer(place).toSorted(
        (a, b) => gap(beyond(me, a), place) - gap(beyond(me, b), place) || lean * ((a % 2) - (b % 2)),
      )[0],
    anyWayBut(except) {
      const ways = open.filter((way) => way !== except);
      return ways.length > 0 ? ways[roll() % ways.length] : undefined;
    },
  };
}

/** The last stage of MurmurHash3. */
function mix(word) {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
