import { createRandom, distance, pointAt, randomBetween } from "earshot";
import { expect, test } from "vitest";
import { activityOf } from "../../games/hunt/draw/words.js";
import { hunt } from "../../games/hunt/hunt.js";
import { marked } from "../../games/kit/placement/marked.js";
import { NO_INPUT } from "../../games/kit/stealth/input.js";
import { EAST, hold, setUp, start } from "./playing.js";

/**
 * All that the screen shows being said in five minutes of one hunt. The player runs, walks, sneaks and throws pebbles at
 * random, and starts again from some room every 20 seconds, which gives guards more to say than a careful thief does.
 */
function overhear(level) {
  const world = start(level, { harmless: true, pebbles: 99, timeLimit: 3600 });
  const { player } = world.state;
  const random = createRandom(1, "nuisance");
  const pick = (choices) => choices[Math.floor(randomBetween(random, 0, choices.length))];
  const rooms = marked(level, "waypoint");
  const lines = new Map();
  let [input, mostAtOnce] = [NO_INPUT, 0];
  for (let tick = 0; tick < 300 * 60; tick++) {
    if (tick % (20 * 60) === 0) player.position = pick(rooms);
    let throwAt = null;
    if (tick % (2 * 60) === 0) {
      const heading = randomBetween(random, 0, 2 * Math.PI);
      input = { move: pointAt({ x: 0, y: 0 }, heading, 1), gait: pick(["run", "walk", "sneak", "sneak"]) };
      throwAt = pick([null, null, pointAt(player.position, heading + 2, 8)]);
    }
    hunt.step(world, { ...NO_INPUT, ...input, throwAt });
    const { barks } = hunt.view(world);
    mostAtOnce = Math.max(mostAtOnce, barks.length);
    for (const bark of barks) lines.set(`${bark.speaker} at ${bark.time}`, bark);
  }
  expect(hunt.outcome(world)).toBe(null);
  return { lines: [...lines.values()], mostAtOnce };
}

test.for(["house", "manor"])(
  "in five minutes in the %s, no line comes twice in 20 seconds, and no two guards speak at once",
  { timeout: 60_000 },
  (name) => {
    const { lines, mostAtOnce } = overhear(hunt.levels[name]());
    const isEcho = ({ text, time }, i) =>
      lines.slice(0, i).some((old) => old.text === text && time - old.time < 20);
    expect.soft(lines.filter(isEcho)).toEqual([]);
    expect(mostAtOnce).toBe(1);
    expect(lines.length).toBeGreaterThan(20);
  },
);

const YARD = `
  ##############################
  #$.P....A....................#
  #............................#
  #####################.########
  #E..................B........#
  ##############################
  A: guard id=ada facing=left
  B: guard id=ben facing=right`;

test.for([false, true])(
  "a guard says that it will cover the exit, and goes there (restored: %s)",
  (restores) => {
    const setup = setUp(YARD, { harmless: true });
    const fresh = hunt.create(setup);
    const world = restores ? hunt.restore(hunt.save(fresh), setup) : fresh;
    const said = new Set();
    for (let tick = 0; tick < 600; tick++) {
      hold(world, 0);
      for (const { speaker, text } of hunt.view(world).barks) said.add(`${speaker}: ${text}`);
    }
    expect([...said]).toContainEqual(expect.stringMatching(/^ben: .*(way out|exit)/));
    expect(distance(world.guards[1].position, world.state.exits[0])).toBeLessThan(1);
    expect(world.guards.map(activityOf)).toEqual(["chasing", "covering exit"]);
  },
);

test("a guard who comes round says so, and is wary once the search is over", () => {
  const world = start(`
    ###################
    #$E.P.G.#.........#
    ###################
    G: guard id=ada facing=right`);
  hold(world, 0.2, { move: EAST, gait: "sneak" });
  hold(world, 0, { use: true });
  // The player is put where no guard can go.
  world.state.player.position = { x: 16.5, y: 1.5 };
  hold(world, 45.1);
  expect(hunt.view(world).barks).toMatchObject([{ speaker: "ada", text: "Ow! Somebody hit me!" }]);
  hold(world, 25);
  expect(hunt.view(world).barks).toEqual([]);
  expect(activityOf(world.guards[0])).toBe("patrolling, wary");
});
