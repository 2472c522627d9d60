import {
  bystanderKind,
  cameraKind,
  createCompanion,
  createCrowd,
  createDirector,
  createFollower,
  createHorde,
  createPacingDirector,
  createStalker,
  createWorld,
  defineCompanion,
  findPath,
  followerKind,
  guardKind,
  monsterKind,
  saveCompanion,
  saveCrowd,
  saveHorde,
  saveStalker,
  saveWorld,
  setDoor,
  stepCompanion,
  stepCrowd,
  stepFollower,
  stepHorde,
  stepPacingDirector,
  stepStalker,
  stepWorld,
} from "earshot";
import { FRAME_SECONDS, placesOn, radiusFor, type Scene, TROUBLE } from "../scene.js";

/** A shot is fired in the middle of a party. */
const party: Scene["stage"] = (grid, size, seed) => {
  const { middle, near } = placesOn(grid, seed);
  const radius = radiusFor(size, 25);
  const bystanders = Array.from({ length: size }, () => ({ position: near(radius) }));
  const places = Array.from({ length: size / 2 }, () => ({
    kind: "bar",
    position: near(radius),
    capacity: 3,
  }));
  return () => {
    const crowd = createCrowd(grid, { seed, bystanders, places });
    return {
      frame(frame) {
        const noises = frame === TROUBLE ? [{ position: middle, kind: "gunshot" }] : [];
        stepCrowd(crowd, FRAME_SECONDS, { noises });
      },
      save: () => saveCrowd(crowd),
      isBusy: () => crowd.bystanders.filter(({ alert }) => alert !== "unaware").length > size / 10,
    };
  };
};

/** A hungry companion among trees. Each that it shakes drops a fruit. */
const orchard: Scene["stage"] = (grid, size, seed) => {
  const { middle, near } = placesOn(grid, seed);
  const trees = Array.from({ length: size }, (_, i) => ({
    id: `tree ${i}`,
    kind: "tree",
    position: near(radiusFor(size, 3)),
    facts: { ripe: true },
  }));
  return () => {
    const definition = defineCompanion({
      needs: { hunger: { start: 0.9, growth: 0.2 } },
      goals: { dine: { does: "eat", score: ({ needs }) => needs.hunger } },
      actions: { eat: { requires: { fruit: true }, effects: { fruit: false }, changes: { hunger: -0.5 } } },
      kinds: {
        tree: {
          actions: { shake: { requires: { "it.ripe": true }, yields: "fruit", seconds: 1 }, sniff: {} },
          goals: { explore: { does: "sniff", score: 0.05 } },
        },
        fruit: { actions: { take: { effects: { fruit: true }, committed: true } } },
      },
    });
    const pet = createCompanion(grid, { definition, position: middle, seed });
    let [things, deeds] = [trees, 0];
    return {
      frame() {
        for (const { type, name, target } of stepCompanion(pet, FRAME_SECONDS, { things })) {
          if (type !== "did") continue;
          const thing = things.find(({ id }) => id === target)!;
          deeds++;
          if (name === "shake") things = [...things, { ...thing, id: `fruit ${deeds}`, kind: "fruit" }];
          if (name === "take") things = things.filter((other) => other !== thing);
        }
      },
      save: () => saveCompanion(pet),
      isBusy: () => deeds > 2,
    };
  };
};

/** Monsters, guards, staff, cameras and followers in one world, with a pacing director and a player who walks and shoots. */
function everybody(radius: number): Scene["stage"] {
  return (grid, size, seed) => {
    const { middle, near } = placesOn(grid, seed);
    const reach = radiusFor(size, 150);
    const roles = ["monster", "guard", "staff", "camera", "follower", "guard", "staff", "guard", "staff"];
    const agents = Array.from({ length: size }, (_, i) => {
      const kind = i < 5 ? roles[i] : roles[1 + (i % (roles.length - 1))];
      const position =
        i === 0 ? findPath(grid, near(reach), middle, { radius, closest: true }).points[0] : null;
      return { kind, position: position ?? near(reach), ...(kind === "follower" && { leader: "player" }) };
    });
    const places = Array.from({ length: size }, () => ({ kind: "bar", position: near(reach) }));
    const player = createFollower(middle, findPath(grid, middle, near(2 * reach)).points);
    return () => {
      const kinds = {
        monster: monsterKind({ radius }),
        guard: guardKind({ roams: true }),
        staff: bystanderKind({ places }),
        camera: cameraKind(),
        follower: followerKind(),
      };
      const world = createWorld<typeof kinds>(grid, { seed, kinds, agents: agents as never });
      const director = createPacingDirector(grid, { seed });
      return {
        frame(frame) {
          stepFollower(grid, player, 2 * FRAME_SECONDS);
          const targets = [{ id: "player", position: player.position }];
          const noises = frame % 240 === TROUBLE ? [{ position: player.position, kind: "gunshot" }] : [];
          const monsters = world.agents.slice(0, 1);
          const { hints } = stepPacingDirector(director, FRAME_SECONDS, { players: targets, monsters });
          for (const event of stepWorld(world, FRAME_SECONDS, { targets, noises, hints }))
            if (event.type === "open-door") setDoor(grid, event.door, { open: true });
        },
        save: () => saveWorld(world),
        isBusy: () => world.agents.some(({ alert }) => alert !== "unaware"),
      };
    };
  };
}

const outbreak: Scene["stage"] = (grid, size, seed) => () => {
  const horde = createHorde(grid, { seed, actors: { zombie: size / 10, survivor: size - size / 10 } });
  return {
    frame: () => void stepHorde(horde, FRAME_SECONDS),
    save: () => saveHorde(horde),
    isBusy: () => horde.counts.zombie > size / 10,
  };
};

/** The room stalker, in a director's house. It has no grid. */
const haunting: Scene["stage"] = (_grid, _size, seed) => () => {
  const stalker = createStalker(createDirector({ seed }).house, { seed });
  const player = { room: stalker.spot.room, x: 1 };
  let events = 0;
  return {
    frame: () => void (events += stepStalker(stalker, FRAME_SECONDS, { player, noises: [] }).length),
    save: () => saveStalker(stalker),
    isBusy: () => events > 0,
  };
};

export const OTHER_SCENES: readonly Scene[] = [
  { name: "party", level: "movingai/dao/den312d.map", sizes: [10, 100], counts: "agents", stage: party },
  { name: "party, 3D", level: "meshes/dungeon.obj", sizes: [10, 100], counts: "agents", stage: party },
  {
    name: "companion",
    level: "movingai/dao/arena.map",
    sizes: [100, 1000],
    counts: "things",
    stage: orchard,
  },
  { name: "all kinds", level: 256, sizes: [5, 50], counts: "agents", stage: everybody(0.9) },
  {
    name: "all kinds, 3D",
    level: "meshes/nav_test.obj",
    sizes: [5, 50],
    counts: "agents",
    stage: everybody(0.4),
  },
  {
    name: "horde",
    level: "movingai/bg512/AR0011SR.map",
    sizes: [1000, 10_000],
    counts: "actors",
    stage: outbreak,
  },
  { name: "room stalker", level: 8, sizes: [1], counts: "agents", stage: haunting },
];
