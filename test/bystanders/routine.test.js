import {
  addBystander,
  bystanderKind,
  createSquad,
  distance,
  hourOf,
  InputError,
  restoreCrowd,
  saveCrowd,
  setHour,
  stepWorld,
} from "earshot";
import { parseLevel, placesOf, worldOf } from "earshot/levels";
import { expect, test } from "vitest";
import { cellsOf, centre } from "../support/maps.js";
import { begun, crowdIn, levelOf, play, snapshot } from "./scenes.js";

const OFFICE = [
  "d.d.d.d....#.....",
  "g.g.g.g....#b.b..",
  "...........#.....",
  ".................",
  "...t.....w.#b.b..",
  "...........#.....",
];
const FLOOR = OFFICE.map((row) => row.replace(/[dbtw]/g, "."));
const placesIn = (symbol, kind, capacity) =>
  cellsOf(OFFICE, symbol).map((position) => ({ kind, position, capacity }));
const [DESKS, BUNKS] = [placesIn("d", "desk"), placesIn("b", "bunk")];
const PLACES = [...DESKS, ...BUNKS, ...placesIn("t", "table", 4), ...placesIn("w", "bar", 2)];
const DAY = [
  { from: 8, do: "work" },
  { from: 12, do: "eat" },
  { from: 16, do: "work" },
  { from: 22, do: "sleep" },
];
const office = (spec) =>
  crowdIn(FLOOR, {
    places: PLACES,
    ownPlaces: ["desk", "bunk"],
    routine: DAY,
    daySeconds: 120,
    lateSeconds: 2,
    ...spec,
  });
const playTo = (crowd, hour, input) =>
  play(crowd, 120, input, { until: () => Math.abs(hourOf(crowd) - hour) < 0.01 });
const each = (crowd, field) => crowd.bystanders.map((one) => one[field]);
const placesHeld = (crowd, places) =>
  crowd.bystanders.map(({ position }) =>
    places.findIndex((place) => distance(place.position, position) < 0.5),
  );

test("staff work, eat and sleep by the clock, past midnight, each at its own desk and bunk", () => {
  const crowd = office();
  const bunks = [1, 2].map(() => {
    for (const [hour, animation] of [
      [11.9, "work"],
      [15.9, "eat"],
      [21, "work"],
      [3, "sleep"],
    ]) {
      playTo(crowd, hour);
      expect(each(crowd, "animation")).toEqual(Array(4).fill(animation));
      if (animation === "work") expect(placesHeld(crowd, DESKS)).toEqual([0, 1, 2, 3]);
    }
    return placesHeld(crowd, BUNKS);
  });
  expect(bunks[0].toSorted()).toEqual([0, 1, 2, 3]);
  expect(bunks[1]).toEqual(bunks[0]);
});

test("a duty runs unbroken, and staff leave it one by one when the game moves the clock", () => {
  const crowd = office({ daySeconds: 0, lateSeconds: 5 });
  play(crowd, 3);
  play(crowd, 40, {}, { each: () => expect(each(crowd, "animation")).toEqual(Array(4).fill("work")) });
  const times = begun(
    play(crowd, 5.2, () => (setHour(crowd, 12.5), {})),
    "eat",
  ).map(({ time }) => time);
  expect([new Set(times).size, hourOf(crowd)]).toEqual([4, 12.5]);
});

test("the clock runs on from an hour that is set", () => {
  const crowd = office({ startHour: 23 });
  play(crowd, 10);
  expect(hourOf(crowd)).toBeCloseTo(1);
  setHour(crowd, 0.5);
  play(crowd, 5);
  expect(hourOf(crowd)).toBeCloseTo(1.5);
});

test.each([
  [false, []],
  [["drink"], ["drink"]],
  [true, ["chat", "drink"]],
])("with breaks %j, pressing needs interrupt work for %j", (breaks, expected) => {
  const crowd = office({ routine: [{ from: 0, do: "work", breaks }] });
  for (const { needs } of crowd.bystanders) Object.assign(needs, { thirst: 1, company: 1 });
  const names = play(crowd, 150).flatMap(({ type, text }) => (type === "began" ? text : []));
  expect([...new Set(names)].sort()).toEqual([...expected, "work"]);
});

test("a routine of its own and a named owner win, and a newcomer takes nobody's desk", () => {
  const places = PLACES.map((place) => (place === DESKS[3] ? { ...place, owner: "ann" } : place));
  const [a, b, c, d] = cellsOf(OFFICE, "g").map((position) => ({ position }));
  const bystanders = [{ ...d, routine: [{ from: 6, do: "sleep" }] }, b, c, { ...a, id: "ann" }];
  const crowd = office({ places, bystanders, daySeconds: 0 });
  play(crowd, 15);
  const newcomer = addBystander(crowd, { position: centre(5, 3) });
  play(crowd, 20, {}, { each: () => expect(newcomer.activity).not.toBe("work") });
  expect(each(crowd, "animation").slice(0, 4)).toEqual(["sleep", "work", "work", "work"]);
  expect(placesHeld(crowd, DESKS)[3]).toBe(3);
});

test("after a crisis the routine goes on, and a save at any moment changes nothing", () => {
  const inputAt = (time) =>
    Math.abs(time - 3) < 0.01 ? { noises: [{ kind: "gunshot", position: centre(3, 3) }] } : {};
  const unbroken = office({ daySeconds: 150 });
  let resumed = office({ daySeconds: 150 });
  const states = new Set();
  for (let second = 0; second < 48; second++) {
    for (const crowd of [unbroken, resumed]) play(crowd, 1, inputAt);
    resumed = restoreCrowd(levelOf(FLOOR), saveCrowd(resumed));
    states.add(resumed.bystanders[0].state);
  }
  expect(snapshot(resumed)).toBe(snapshot(unbroken));
  expect([states.has("respond"), each(resumed, "activity")]).toEqual([true, Array(4).fill("eat")]);
});

test("a level's markers give the places and their owners", () => {
  const level = parseLevel(
    "#########\n#a.s...b#\n#.......#\n#########\na: desk\nb: desk owner=ann\ns: staff",
  );
  const staff = bystanderKind({ places: placesOf(level, ["desk"]), routine: [{ from: 0, do: "work" }] });
  const world = worldOf(level, { kinds: { staff }, agents: [{ id: "ann", position: centre(2, 1) }] });
  for (let second = 0; second < 12; second++) stepWorld(world, 1);
  expect(world.agents.map(({ position }) => Math.floor(position.x))).toEqual([1, 7]);
  expect(() => placesOf(level, ["bunk"])).toThrow('no marker of the kind "bunk"');
});

test.each([
  [{ routine: [{ from: 25, do: "work" }] }, "routine[0].from"],
  [{ routine: [{ from: 8, do: "wrok" }] }, "wrok"],
  [{ routine: [{ from: 0 }, { from: 24 }] }, "as an earlier one does"],
  [{ routine: [{ from: 8, breaks: ["nap"] }] }, "nap"],
  [{ places: DESKS, ownPlaces: [] }, 'a place of the kind "table"'],
  [{ ownPlaces: ["dsk"] }, "dsk"],
  [{ bystanders: [{ position: centre(1, 1), routine: [{ form: 8 }] }] }, "bystanders[0].routine[0]"],
  [{ routine: [], activities: [{ name: "nap", lines: [{ hide: true }] }] }, "hide"],
  [{ routine: [], activities: [{ name: "nap", mood: "glad", lines: [{ say: "Hm." }] }] }, "mood"],
  [
    { responses: [{ name: "go", weights: { bold: 1 }, lines: [{ fleeTo: "safe", quietSeconds: -1 }] }] },
    "quietSeconds",
  ],
])("%j is refused", (spec, cause) => {
  expect(() => office(spec)).toThrow(InputError);
  expect(() => office(spec)).toThrow(cause);
});

test("a bad hour is refused, and so is a world with no day", () => {
  expect(() => setHour(office(), 25)).toThrow("hour");
  expect(() => hourOf(createSquad(levelOf(FLOOR), { guards: [] }))).toThrow("bystanderKind()");
});
