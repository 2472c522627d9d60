// Every ready-made kind, and a wide beast, in a turned two-storey house. It is bundled for every engine.
import * as earshot from "earshot";
import { townhouse } from "./buildings.js";
import { dogKind, FACTIONS, PET } from "./mixed-world.js";

const RATE = 30;

export function layeredLevel() {
  return townhouse({ turn: 0.4, properties: { ambient: 0.6 } });
}

export function layeredKinds({ at }, tree) {
  const { charge, defineKind, investigate, patrol, search, selector } = earshot;
  const places = [
    { kind: "bar", position: at(1, 6), capacity: 2 },
    { kind: "art", position: at(2, 4, 3) },
  ];
  return {
    guard: earshot.guardKind({ searchSeconds: 15, callRange: 8, torch: 3, ...(tree && { tree }) }),
    cook: earshot.bystanderKind({ places, lingerSeconds: 1, sociability: 1 }),
    camera: earshot.cameraKind(),
    pet: earshot.companionKind({ definition: earshot.defineCompanion(PET) }),
    dog: dogKind(),
    beast: defineKind(
      {
        name: "beast",
        parts: ["body", "sight", "hearing", "belief"],
        tree: selector(charge(), search(), investigate(), patrol()),
      },
      { speed: 2, sightRange: 3, searchSeconds: 4, radius: 0.7, eyeHeight: 2.4 },
    ),
  };
}

export function layeredGame(seed, level = layeredLevel(), tree) {
  const { grid, at } = level;
  const world = earshot.createWorld(grid, {
    seed,
    kinds: layeredKinds(level, tree),
    factions: { ...FACTIONS, security: { ...FACTIONS.security, hunts: ["player"] } },
    noiseKinds: { clatter: { range: 12 }, call: {} },
    agents: [
      {
        id: "ada",
        kind: "guard",
        faction: "security",
        position: at(11, 5),
        route: [at(11, 5), at(7.5, 8, 3)],
      },
      { id: "bo", kind: "guard", faction: "security", position: at(3, 3), route: [at(3, 3), at(3, 6, 3)] },
      { id: "eye", kind: "camera", faction: "security", position: at(6.5, 9.5, 2.5) },
      { id: "rex", kind: "dog", faction: "security", position: at(8, 3), handler: "ada" },
      ...[at(2, 8), at(4, 8), at(4, 3, 3)].map((position) => ({ kind: "cook", faction: "staff", position })),
      { id: "cat", kind: "pet", faction: "staff", position: at(7, 4, 3) },
      { id: "grue", kind: "beast", faction: "monster", position: at(18, 8), route: [at(18, 8), at(18, 2)] },
    ],
  });
  return { level, world, frame: 0 };
}

/** A thief steals on the balcony for some seconds in every twenty, and something clatters in the kitchen. */
export function layeredInput({ level: { at }, frame }) {
  const seconds = (frame / RATE) % 20;
  const isThere = seconds > 3 && seconds < 7;
  return {
    targets: isThere
      ? [{ id: "thief", position: at(8, seconds, 3), acts: ["stealing"], height: seconds > 6 ? 1 : 1.8 }]
      : [],
    noises: frame % 400 === 50 ? [{ position: at(2, 2), kind: "clatter" }] : [],
    objects: seconds > 12 ? [{ id: "boot", position: at(12, 8) }] : [],
    things: [{ id: "bowl", kind: "bowl", position: at(7, 2, 3) }],
  };
}

export function layeredFrame(game, input = layeredInput(game)) {
  const events = earshot.stepWorld(game.world, 1 / RATE, input);
  for (const { type, door } of events)
    if (door) earshot.setDoor(game.world.grid, door, { open: type === "open-door" });
  game.frame++;
  return events;
}

export function playLayered(game, seconds) {
  return Array.from({ length: seconds * RATE }, () => layeredFrame(game)).flat();
}
