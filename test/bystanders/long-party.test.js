import { createCrowd, distance } from "earshot";
import { expect, test } from "vitest";
import { centre, symbolAt } from "../support/maps.js";
import { begun, crowdIn, levelOf, MANSION, ofType, placesOf, play, scatter, thief } from "./scenes.js";

const FRAME = 0.5;

/** Runs a party, and gives the longest that any guest was in each plight without a break, in seconds. */
function worstOf(crowd, rows, seconds, { input, doors } = {}) {
  const isWall = (x, y) => symbolAt(rows, { x, y }) === "#";
  const worst = {};
  const records = crowd.bystanders.map(({ position }) => ({ anchor: position, since: {} }));
  const each = () =>
    crowd.bystanders.forEach((guest, i) => {
      const { position, alert, activity, saying, animation, partner } = guest;
      const { x, y } = position;
      const record = records[i];
      const hasMoved = distance(position, record.anchor) > 1;
      if (hasMoved) record.anchor = position;
      const plights = {
        // It has somewhere to go, and is still within a cell of where it was.
        stuck: !hasMoved && activity !== null && saying === null && animation === null && partner === null,
        // Its centre is inside another's body.
        stacked: crowd.bystanders.some(
          (other) => other !== guest && distance(other.position, position) < 0.3,
        ),
        alarmed: alert !== "unaware",
        // It has neither said nor done anything.
        listless: saying === null && animation === null,
        inDoorway: (isWall(x - 1, y) && isWall(x + 1, y)) || (isWall(x, y - 1) && isWall(x, y + 1)),
        shouting:
          saying !== null &&
          partner !== null &&
          distance(position, crowd.bystanders.find(({ id }) => id === partner).position) > 2.5,
      };
      for (const plight in plights) {
        record.since[plight] = plights[plight] ? (record.since[plight] ?? 0) + FRAME : 0;
        worst[plight] = Math.max(worst[plight] ?? 0, record.since[plight]);
      }
    });
  return { events: play(crowd, seconds, input, { dt: FRAME, each, doors }), worst };
}

test("in an undisturbed hour, none of forty guests is stuck, stacked or alarmed", async ({ annotate }) => {
  const crowd = crowdIn(MANSION, { bystanders: scatter(MANSION, 40, 1) });
  const input = (time) => (time < 120 ? thief(centre(11, 6)) : {});
  const { worst, events } = worstOf(crowd, MANSION, 3600, { input });
  const countOf = (wanted) => events.filter(({ type }) => type === wanted).length;
  await annotate(JSON.stringify({ worst, began: countOf("began"), stuck: countOf("stuck") }));
  expect(worst.alarmed).toBe(0);
  expect(worst.stuck).toBeLessThan(10);
  expect(worst.stacked).toBeLessThan(2);
  expect(worst.listless).toBeLessThan(300);
  expect(worst.inDoorway).toBeLessThan(15);
  expect(worst.shouting).toBe(0);
  // No seat has been lost: the last ten minutes are as lively as the first.
  for (const name of ["drink", "admire", "chat"]) {
    const count = (from) => begun(events, name).filter(({ time }) => time > from && time < from + 600).length;
    expect(count(3000)).toBeGreaterThan(0.75 * count(0));
  }
});

test.each([
  ["one corridor", ["######A#########B#####", "#....................#", "######################"], 5, true],
  ["a tiny room", ["##A##", "#...#", "#...B", "#...#", "#####"], 4, true],
  ["a house whose doors are never opened", MANSION, 12, false],
])("the party goes on in %s", (_name, rows, guests, doors) => {
  const crowd = crowdIn(rows, { bystanders: scatter(rows, guests, 1) });
  const { worst, events } = worstOf(crowd, rows, 200, { doors });
  expect(worst.stuck).toBeLessThan(10);
  expect(worst.stacked).toBeLessThan(2);
  const done = ofType(events, "animated").map(({ text }) => text);
  expect(new Set(done)).toEqual(new Set(["drink", "gaze", "laugh"]));
});

test.each([
  ["locked off", "L"],
  ["behind a door that is never opened", "+"],
  ["walled off", "#"],
])("a guest does not keep trying for a bar that is %s", (_name, barrier) => {
  const rows = ["B.........#...", `........g.${barrier}..B`, "..........#..."];
  const activities = [{ name: "drink", lines: [{ walkTo: "bar" }, { animate: "drink" }] }];
  const events = play(crowdIn(rows, { activities }), 240, {}, { doors: false });
  const drinks = ofType(events, "animated").length;
  expect(drinks).toBeGreaterThan(15);
  expect(begun(events, "drink").length - drinks).toBeLessThanOrEqual(5);
});

test.each([
  [5.2, (x) => x < 5],
  [5.8, (x) => x > 6],
])("a painting at x = %f in the wall between two rooms is admired from its own side", (x, isOwnSide) => {
  const rows = [
    "..g..#..g..",
    ".....#.....",
    ".....#.....",
    "..g..#..g..",
    ".....#.....",
    ".....#.....",
    "...........",
  ];
  const activities = [
    { name: "admire", lines: [{ walkTo: "art" }, { animate: "gaze", untilReported: true }] },
  ];
  const crowd = crowdIn(rows, {
    activities,
    places: [{ kind: "art", position: { x, y: 1.5 }, capacity: 4 }],
  });
  play(crowd, 60);
  for (const { animation, position } of crowd.bystanders) {
    expect([animation, isOwnSide(position.x)]).toEqual(["gaze", true]);
    expect(distance(position, { x, y: 1.5 })).toBeLessThan(3);
  }
});

test("a slow guest is not put off by long stairs", () => {
  const rows = ["..#.B"];
  const grid = levelOf(rows, { links: [{ id: "stairs", from: centre(1, 0), to: centre(3, 0), length: 4 }] });
  const bystanders = [{ position: centre(0, 0), strollSpeed: 0.2 }];
  const activities = [
    { name: "drink", lines: [{ walkTo: "bar" }, { animate: "drink", untilReported: true }] },
  ];
  const crowd = createCrowd(grid, { bystanders, activities, places: placesOf(rows, 1) });
  expect(begun(play(crowd, 50), "drink")).toHaveLength(1);
  expect(crowd.bystanders[0].animation).toBe("drink");
});
