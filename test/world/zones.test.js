import { action, chanceByZone, createSquad, setDoor, stepSquad, tracksOf, zoneAt } from "earshot";
import { expect, test } from "vitest";
import { createTaps } from "../../src/inspector/taps.ts";
import { centre, gridOf, openRows } from "../support/maps.js";

const ROWS = ["........#....", "........+....", "........#...."];
const ZONES = [
  { id: "pantry", bounds: { x: 4, y: 0, width: 4, height: 3 } },
  { id: "yard", name: "the back yard", bounds: { x: 9, y: 0, width: 4, height: 3 } },
];
const squadOn = (zones, spec) =>
  createSquad(gridOf(ROWS, { zones }), { guards: [{ position: centre(1, 1), facing: 0 }], ...spec });

/** The player is in view for a second, and then gone. */
function watch(squad) {
  const [events, entries] = [[], []];
  squad.onTrace ??= (entry) => entries.push(entry);
  for (let frame = 0; frame < 80; frame++) {
    const targets = frame < 10 ? [{ id: "player", position: centre(6, 1) }] : [];
    events.push(...stepSquad(squad, 0.1, { targets }).filter(({ type }) => type !== "bark"));
  }
  return { events, entries };
}

test("events and traces name the place, and differ in nothing else", () => {
  const [squad, plain] = [squadOn(ZONES), watch(squadOn())];
  const { events, entries } = watch(squad);
  expect(events.find(({ type }) => type === "spotted").zone).toBe("pantry");
  for (const { zone = null, position } of events)
    expect(zone).toBe(position ? zoneAt(squad.grid, position) : null);
  const withoutZone = (event) => ({ ...event, zone: undefined });
  expect(events.map(withoutZone)).toEqual(plain.events.map(withoutZone));
  for (const [says, saysByCell] of [
    ["saw player in the pantry", "saw player at (6, 1)"],
    ["player is in the pantry", "player is at (6, 1)"],
  ]) {
    expect(entries).toContainEqual(expect.objectContaining({ says, saysByCell }));
    expect(plain.entries).toContainEqual(expect.objectContaining({ saysByCell }));
  }
});

test("a belief is said to be in the zone that holds most of it", () => {
  const squad = squadOn(ZONES);
  const said = new Set();
  squad.onTrace = ({ part, says }) => {
    if (part !== "belief" || !says) return;
    const [{ zone }] = chanceByZone(squad.grid, tracksOf(squad)[0].belief);
    expect(says).toMatch({ pantry: /in the pantry$/, yard: /in the back yard$/ }[zone] ?? /near \(/);
    said.add(zone);
  };
  watch(squad);
  expect([...said]).toEqual(expect.arrayContaining(["pantry", "yard"]));
});

test.each([true, false])("on a level with no zones they name its rooms, with the door open: %s", (open) => {
  const grid = gridOf(ROWS);
  setDoor(grid, grid.doors[0].id, { open });
  const { events, entries } = watch(createSquad(grid, { guards: [{ position: centre(1, 1), facing: 0 }] }));
  expect(events.find(({ type }) => type === "spotted").zone).toBe("room-1");
  for (const { zone = null, position } of events) expect(zone).toBe(position ? zoneAt(grid, position) : null);
  expect(entries.map(({ says }) => says)).toEqual(
    expect.arrayContaining([
      "saw player in the central room",
      "thinks player is most likely in the east room",
    ]),
  );
});

test("on a level of one room, explanations keep their cells", () => {
  const guards = [{ position: centre(1, 1), facing: 0 }];
  const { events, entries } = watch(createSquad(gridOf(openRows(13, 5)), { guards }));
  expect(events.find(({ type }) => type === "spotted").zone).toBe("room-1");
  expect(entries.map(({ says }) => says)).toContain("saw player at (6, 1)");
});

test.each([
  [ZONES, "yard"],
  [undefined, "room-2"],
])("the grid that an action is shown has the level's zones", (zones, expected) => {
  const seen = [];
  const tree = action("ask", ({ grid }) => (seen.push([grid, zoneAt(grid, centre(10, 1))]), "running"));
  const squad = squadOn(zones, { tree });
  stepSquad(squad, 0.1);
  expect(seen[0][0]).not.toBe(squad.grid);
  expect(seen[0][1]).toBe(expected);
});

test("the inspector keeps the cells, to point at them, and finds their names", () => {
  const [squad, heard] = [squadOn(ZONES), []];
  const taps = createTaps((_agent, _time, { says }) => heard.push(says));
  taps.attach([squad]);
  watch(squad);
  expect(heard).toContain("saw player at (6, 1)");
  expect([taps.zoneName(centre(6, 1)), taps.zoneName(centre(0, 0))]).toEqual(["the pantry", undefined]);

  const unnamed = squadOn(ZONES.slice(1));
  taps.attach([unnamed]);
  watch(unnamed);
  expect(taps.zoneName(centre(6, 1))).toBeUndefined();
});
