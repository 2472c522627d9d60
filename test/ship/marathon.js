// The runs whose hashes are pinned. This file is bundled for every engine, so it uses nothing of Node's or the DOM's.
import { hashData, resolveOptions, restoreWorld, saveWorld } from "earshot";
import { games } from "../../dist/games/registry.js";
import { layeredGame, layeredKinds, playLayered } from "../support/layered-world.js";
import { mixedGame, mixedGrid, mixedKinds, playMixed } from "../support/mixed-world.js";

const TICKS = 10_000;
/** A dozen guests climb the whole alert ladder, and cost less than forty. The rules that evac leaves off are put on. */
const SETTINGS = { gala: { guests: 12 }, evac: { groans: true, screams: true, pointing: true } };

/** The skilled bot plays seed 1, 2, … until the ticks are spent. The hash covers how every round ended. */
function hashAfterMarathon(game) {
  const endings = [];
  for (let ticks = 0, seed = 1; ticks < TICKS; seed++) {
    const world = game.create({ seed, settings: resolveOptions(game.options, SETTINGS[game.name]) });
    const press = game.bots.skilled(seed);
    for (; ticks < TICKS && game.outcome(world) === null; ticks++) game.step(world, press(game.view(world)));
    endings.push(game.save(world));
  }
  return hashData(endings);
}

/** A world of every kind plays for a minute. It is restored on the way, so that each engine also reads a save. */
function hashOfMixedWorld() {
  const game = mixedGame(1);
  const events = playMixed(game, 20.4);
  game.world = restoreWorld(mixedGrid(), saveWorld(game.world), { kinds: mixedKinds() });
  return hashData([events, playMixed(game, 60), saveWorld(game.world)]);
}

/** The same on a 3D level, which each engine bakes for itself. */
function hashOfLayeredWorld() {
  const game = layeredGame(1);
  const events = playLayered(game, 9);
  game.world = restoreWorld(game.world.grid, saveWorld(game.world), { kinds: layeredKinds(game.level) });
  return hashData([events, playLayered(game, 30), saveWorld(game.world)]);
}

/** Each game's hash by name, those of the two worlds, and whether any WebAssembly ran. */
export function runMarathons() {
  const calls = globalThis.WebAssembly ? countWebAssemblyCalls() : { count: 0 };
  const hashes = Object.fromEntries(games.map((game) => [game.name, hashAfterMarathon(game)]));
  return {
    hashes: { ...hashes, world: hashOfMixedWorld(), layered: hashOfLayeredWorld() },
    usedSimd: calls.count > 0,
  };
}

/** Earshot falls back on JavaScript without a word, so the only way to know is to watch. */
function countWebAssemblyCalls() {
  const { Instance } = WebAssembly;
  const calls = { count: 0 };
  const counted = ([name, kernel]) => [name, (...given) => (calls.count++, kernel(...given))];
  WebAssembly.Instance = function (module, imports) {
    const { exports } = new Instance(module, imports);
    return { exports: Object.fromEntries(Object.entries(exports).map(counted)) };
  };
  return calls;
}
