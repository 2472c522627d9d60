// A follower, a leader whom the test moves, and a game that opens the doors that are asked for.
import { createWorld, distance, followerKind, guardKind, patrol, setDoor, stepWorld } from "earshot";

export const DT = 1 / 30;

/** Guards keep to their posts and routes, unless `guard` is another kind. */
export function createScene(grid, leaderAt, position, { follower, spec, guards = [], guard, player } = {}) {
  const kinds = { follower: followerKind(follower), guard: guard ?? guardKind({ tree: patrol() }) };
  const world = createWorld(grid, {
    kinds,
    factions: { guard: { hunts: ["player"] }, ...(player && { player }) },
    agents: [
      { id: "ada", kind: "follower", position, ...spec },
      ...guards.map((each) => ({ kind: "guard", ...each })),
    ],
  });
  return {
    world,
    kinds,
    ada: world.agents[0],
    leader: { id: "p1", position: leaderAt },
    events: [],
    frames: [],
  };
}

export function step(scene, noises = []) {
  const { world, ada, leader, events, frames } = scene;
  for (const event of stepWorld(world, DT, { targets: [leader], noises })) {
    if (event.type === "open-door") setDoor(world.grid, event.door, { open: true });
    if (event.agent === "ada") events.push(event);
  }
  frames.push({
    state: ada.state,
    position: { ...ada.position },
    speed: Math.hypot(ada.velocity.x, ada.velocity.y),
    gap: distance(ada.position, leader.position),
    isSneaking: ada.isSneaking,
    isSeen: world.agents.some(({ sees }) => sees.includes("ada")),
  });
}

/** This and `walk` give the frames that they played. */
export function wait(scene, seconds) {
  const first = scene.frames.length;
  for (let i = 0; i < seconds / DT; i++) step(scene);
  return scene.frames.slice(first);
}

export function walk(scene, points, speed = 3) {
  const first = scene.frames.length;
  for (const to of points) {
    const from = scene.leader.position;
    const steps = Math.ceil(distance(from, to) / (speed * DT));
    for (let i = 1; i <= steps; i++) {
      scene.leader.position = {
        x: from.x + ((to.x - from.x) * i) / steps,
        y: from.y + ((to.y - from.y) * i) / steps,
      };
      step(scene);
    }
  }
  return scene.frames.slice(first);
}

export const typesOf = ({ events }) => events.map(({ type }) => type);
export const gapOf = ({ frames }) => frames.at(-1).gap;
export const least = (frames, field) => Math.min(...frames.map((frame) => frame[field]));
export const most = (frames, field) => Math.max(...frames.map((frame) => frame[field]));
