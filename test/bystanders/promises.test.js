import {
  canSee,
  createRandom,
  distance,
  randomIndex,
  restoreCrowd,
  restoreGrid,
  saveCrowd,
  saveGrid,
  stepCrowd,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { cellsOf, centre } from "../support/maps.js";
import { obeyDoors, TICK } from "../support/squads.js";
import { crowdIn, levelOf, ofType, play, snapshot, thief } from "./scenes.js";

const ROOMS = [
  "####A###############",
  "#g..g....#.........#",
  "#........#..#####..#",
  "B.g...g..+..#...#..#",
  "#........#..#...#..#",
  "#g..g....#..#####..#",
  "####################",
];
const FLOOR = cellsOf(ROOMS, ".g");
const party = (seed, spec) =>
  crowdIn(ROOMS, {
    seed,
    lingerSeconds: 1.5,
    crisisSeconds: 2,
    helpSeconds: 5,
    redHandedRange: 12,
    sightAngle: 4,
    ...spec,
  });

/** What happens in each whole second: an alarm, a theft, a guard who passes, and the thief skulking next door. */
function inputAt(second) {
  const isAbout = second % 12 >= 6 && second % 12 < 9;
  return {
    ...(isAbout ? thief(centre(5, 4), "stealing") : thief(centre(17, 1 + (second % 5)))),
    guards: [{ position: centre(second === 8 ? 7 : 18, 2), isHunting: true }],
    noises: second === 3 ? [{ kind: "alarm", position: centre(1, 1), range: 4, time: 3.4 }] : [],
  };
}

function inputOf(tick) {
  const input = inputAt(Math.floor(tick / 30));
  return tick % 30 === 0 ? input : { ...input, noises: [] };
}

function frame(crowd, input) {
  const events = stepCrowd(crowd, TICK, input);
  obeyDoors(crowd.grid, events);
  return JSON.stringify(events) + snapshot(crowd);
}

/** Rewrites everything in an input that, by geometry alone, no guest could sense. */
function withOtherSecrets(input, crowd, random) {
  const { grid } = crowd;
  const eyes = stateOf(crowd).agents.map(({ position }) => position);
  const isUnseen = (point) => eyes.every((eye) => !canSee(grid, eye, point));
  const unseen = FLOOR.filter(isUnseen);
  const anywhere = () => unseen[randomIndex(random, unseen.length)];
  const moved = (thing, more) =>
    isUnseen(thing.position) ? { ...thing, ...more, position: anywhere() } : thing;
  const position = anywhere();
  const range = 0.9 * Math.min(...eyes.map((eye) => distance(eye, position)));
  const news = { disturbances: [], lastSeen: { target: "thief", position, age: 0 }, isCall: true };
  return {
    targets: [
      { id: "ghost", position: anywhere() },
      ...input.targets.map((target) => moved(target, { acts: ["stealing"] })),
    ],
    guards: input.guards.map((guard) => moved(guard, { isHunting: false })),
    noises: [{ kind: "gunshot", position, range }, ...input.noises],
    objects: [{ id: "victim", kind: "body", position: anywhere() }],
    words: [{ position, range, news }],
  };
}

/** The first tick at which two runs that differ only in secrets part, or -1. */
function partsAt(seed, meddle = () => {}) {
  const [random, crowds] = [createRandom(seed, "secrets"), [party(seed), party(seed)]];
  for (let tick = 0; tick < 600; tick++) {
    const inputs = [inputOf(tick), withOtherSecrets(inputOf(tick), crowds[1], random)];
    const [a, b] = crowds.map((crowd, i) => (meddle(crowd, inputs[i]), frame(crowd, inputs[i])));
    if (a !== b) return tick;
  }
  expect(stateOf(crowds[1])).toEqual(stateOf(crowds[0]));
  return -1;
}

test("what no guest senses never changes what any guest does", () => {
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(partsAt(seed)).toBe(-1);
    }),
    { numRuns: 3 },
  );
});

test("guests who keep track of where the thief really is fail that test", () => {
  const cheat = (crowd, { targets }) => {
    const { position } = targets.find(({ id }) => id === "thief");
    for (const ladder of stateOf(crowd).agents.flatMap(({ knowledge }) => knowledge.ladders))
      if (ladder.lastSeen) ladder.lastSeen = { ...ladder.lastSeen, position };
  };
  for (const seed of [1, 2, 3]) expect(partsAt(seed, cheat)).toBeGreaterThan(-1);
});

test("a guest is unmoved by a crisis that it neither sees nor hears", () => {
  const rows = ["g.g...#..g...", "......#......", "......#.....g"];
  const [quiet, busy] = [{}, thief(centre(3, 0), "stealing")].map((input) => {
    const crowd = crowdIn(rows, { callRange: 5 });
    play(crowd, 30, input);
    return crowd.bystanders;
  });
  expect(busy[1].alert).not.toBe("unaware");
  expect(busy.slice(2)).toEqual(quiet.slice(2));
});

test("a crowd that is saved and restored goes on bit for bit, even in mid-conversation and mid-call", () => {
  const [unbroken, savedDuring] = [party(3), new Set()];
  let resumed = party(3);
  for (let tick = 0; tick < 600; tick++) {
    const expected = frame(unbroken, inputOf(tick));
    expect(frame(resumed, inputOf(tick))).toBe(expected);
    // Whenever anything happens, and at odd moments between.
    if (expected.startsWith("[]") && tick % 11 > 0) continue;
    for (const { activity } of resumed.bystanders) savedDuring.add(activity);
    const grid = levelOf(ROOMS);
    restoreGrid(grid, saveGrid(resumed.grid));
    resumed = restoreCrowd(grid, saveCrowd(resumed));
  }
  expect(saveCrowd(resumed)).toBe(saveCrowd(unbroken));
  expect([...savedDuring]).toEqual(expect.arrayContaining(["chat", "call", "flee", "drink"]));
});

test("a save is refused on another level, or without its sight test", () => {
  const lineOfSight = () => true;
  const text = saveCrowd(party(1, { lineOfSight }));
  expect(() => restoreCrowd(levelOf(ROOMS), text)).toThrow("lineOfSight");
  expect(() => restoreCrowd(levelOf(ROOMS.slice(1)), text, { lineOfSight })).toThrow(/level|grid/);
  expect(saveCrowd(restoreCrowd(levelOf(ROOMS), text, { lineOfSight }))).toBe(text);
});

test("the frame rate changes nothing", () => {
  const [slow, ...others] = [1, 30, 144].map((rate) => {
    const [crowd, events] = [party(3), []];
    for (let second = 0; second < 12; second++) {
      for (let i = 0; i < rate; i++)
        events.push(...stepCrowd(crowd, 1 / rate, inputOf(30 * second + Math.sign(i))));
    }
    return { events, save: saveCrowd(crowd) };
  });
  expect(ofType(slow.events, "called").length).toBeGreaterThan(0);
  for (const other of others) expect(other).toEqual(slow);
});

test("tracing changes nothing, and tells what was sensed, weighed and chosen", () => {
  const [plain, traced, notes] = [party(4), party(4), new Set()];
  traced.onTrace = ({ stage, part }) => notes.add(`${stage} ${part}`);
  for (let tick = 0; tick < 450; tick++)
    for (const crowd of [plain, traced]) stepCrowd(crowd, TICK, inputOf(tick));
  expect(saveCrowd(traced)).toBe(saveCrowd(plain));
  const wanted = ["sensed sight", "sensed hearing", "sensed ladder", "weighed repertoire", "chose positions"];
  expect([...notes]).toEqual(expect.arrayContaining(wanted));
});
