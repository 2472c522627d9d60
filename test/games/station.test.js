import { readFileSync } from "node:fs";
import { distance, InputError, resolveOptions, zoneAt } from "earshot";
import { parseLevel } from "earshot/levels";
import { createRecorder, readRecording, recordTick, replayRecording, saveRecording } from "earshot/playtest";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../games/kit/stealth/input.js";
import { station } from "../../games/station/station.js";
import { nodesOf } from "../docs/markdown.js";
import { fileQuotedAfter } from "../docs/read-examples.js";

const setUp = (settings, level) => ({ seed: 1, level, settings: resolveOptions(station.options, settings) });

function hold(world, seconds, input = {}, isDone = () => false) {
  for (let tick = 0; tick < Math.max(1, seconds * 60) && !isDone(); tick++)
    station.step(world, { ...NO_INPUT, ...input });
}

/** The monster is walled in, unless `wall` is floor. The one of the staff and the horde always are. */
const annex = (wall = "#") =>
  parseLevel(`
    ######################
    #JEP.$.....${wall}.....#d.b#
    #..........${wall}...M.#t.s#
    #.$$.......${wall}.....#####
    #H.........${wall}.....#.Z.#
    ######################

    J: follower
    M: monster
    Z: horde
    $: part
    d: desk
    b: bunk
    t: table
    s: safe
  `);

const agentOf = ({ npcs }, kind) => npcs.agents.find((agent) => agent.kind === kind);

function fetchPart(world) {
  const { player } = world.state;
  player.position = station.view(world).wanted.position;
  hold(world, 10, {}, () => player.isCarrying);
  player.position = station.view(world).hatch;
  hold(world, 0);
}

test("the outpost has a monster two cells wide, six guards, ten staff and a follower in one world", () => {
  const world = station.create(setUp());
  const count = (kind) => world.npcs.agents.filter((agent) => agent.kind === kind).length;
  expect(["monster", "guard", "staff", "follower"].map(count)).toEqual([1, 6, 10, 1]);
  expect(agentOf(world, "monster").options.radius).toBe(0.9);
  expect(world.director.unlocked.length).toBeLessThan(19);
});

test("a part takes time to unbolt, the second brings the horde, and the last wins", () => {
  const world = station.create(setUp({ parts: 3 }, annex()));
  fetchPart(world);
  expect([world.state.tick > 8 * 60, world.horde.counts.zombie]).toEqual([true, 0]);
  fetchPart(world);
  expect([world.horde.counts.zombie, station.view(world).isBreached, station.outcome(world)]).toEqual([
    9,
    true,
    null,
  ]);
  fetchPart(world);
  hold(world, 5, {}, () => station.outcome(world));
  expect(station.outcome(world)).toBe("won");
});

test("the breach opens the vault, and the horde comes out of it", () => {
  const world = station.create(setUp({ harmless: true }));
  fetchPart(world);
  fetchPart(world);
  const { actors } = world.horde;
  const isOut = () =>
    [...actors.x].some((x, i) => zoneAt(world.grid, { x, y: actors.y[i] }) === "east corridor");
  expect(isOut()).toBe(false);
  hold(world, 20, {}, isOut);
  expect(isOut()).toBe(true);
});

test.each([
  ["easy", 4],
  ["hard", 1],
])("on %s, one who stands in the open dies of %d wounds", (difficulty, wounds) => {
  const world = station.create(setUp({ difficulty, director: false }, annex(".")));
  hold(world, 120, {}, () => station.outcome(world));
  expect([station.outcome(world), station.metrics(world).wounds]).toEqual(["lost", wounds]);
});

test("a flare drives the monster off", () => {
  const world = station.create(setUp({}, annex(".")));
  const monster = agentOf(world, "monster");
  hold(world, 30, {}, () => distance(monster.position, world.state.player.position) < 6);
  hold(world, 0, { throwAt: monster.position });
  hold(world, 1);
  expect([monster.state, world.state.player.flares]).toEqual(["fleeing", 1]);
});

test("the view shows a monster behind a wall only as a blip, and only while it moves", () => {
  const world = station.create(setUp({}, annex()));
  const monster = agentOf(world, "monster");
  const seen = new Set();
  for (let tick = 0; tick < 600; tick++) {
    hold(world, 0);
    const { monster: shown, blips } = station.view(world);
    const isMoving = Math.hypot(monster.velocity.x, monster.velocity.y) > 0.5;
    expect([shown, blips.length]).toEqual([null, Number(isMoving)]);
    seen.add(isMoving);
  }
  expect(seen.size).toBe(2);
});

test("a recording of the bot replays, and its save goes on alike", () => {
  const setup = setUp();
  const recorder = createRecorder(station, setup);
  const press = station.bots.skilled(1);
  for (let tick = 0; tick < 25 * 60; tick++) recordTick(recorder, press(station.view(recorder.world)));
  expect(replayRecording(station, readRecording(saveRecording(recorder))).differsAt).toBe(null);
  const worlds = [recorder.world, station.restore(station.save(recorder.world), setup)];
  for (const world of worlds) hold(world, 5);
  expect(station.save(worlds[1])).toBe(station.save(worlds[0]));
});

test("a level that lacks markers is refused with their names", () => {
  const create = () => station.create(setUp({}, parseLevel("#####\n#P.E#\n#####")));
  expect(create).toThrow(InputError);
  expect(create).toThrow(/follower, monster, part, desk, bunk, table, safe/);
});

test("the manual quotes all of the AI's set-up, which is short, and the step as it is", () => {
  const read = (path) => readFileSync(path, "utf8");
  const words = (code) => code.replaceAll(/[\s,]/g, "");
  const nodes = nodesOf(read("games/station/README.md"));
  const [setUp, step] = nodes.flatMap(({ value }, i) => {
    const file = i > 0 && fileQuotedAfter(nodes[i - 1]);
    return file ? { value, source: read(file) } : [];
  });
  expect(setUp.value).toBe(setUp.source.slice(setUp.source.indexOf("const FACTIONS")).trimEnd());
  expect(setUp.value.split("\n").length).toBeLessThanOrEqual(100);
  expect(words(step.source)).toContain(words(step.value));
});
