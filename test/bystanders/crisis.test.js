import { distance, PARTY, stepCrowd } from "earshot";
import { expect, test } from "vitest";
import { centre, openRows } from "../support/maps.js";
import { TICK } from "../support/squads.js";
import { begun, crowdIn, ofType, play, thief } from "./scenes.js";

const [CALL, FLEE] = PARTY.responses;
const THEFT = thief(centre(8, 5), "stealing");
const ONLY_CALLS = { responses: [CALL], redHandedRange: 12, activities: [] };
const TEN = Array.from({ length: 10 }, (_, i) => ({
  position: centre(2 + (i % 2), 3 + (i >> 1)),
  facing: 0,
}));

test.each([
  ["faces it", "g......", 0, "suspicious"],
  ["faces it over a table", "g..~...", 0, "suspicious"],
  ["faces away", "g......", Math.PI, "unaware"],
  ["is behind a wall", "g..#...", 0, "unaware"],
  ["is behind a closed door", "g..+...", 0, "unaware"],
])("a guest who %s ends a theft as it should", (_name, row, facing, alert) => {
  const crowd = crowdIn([row], {
    bystanders: [{ position: centre(0, 0), facing, speed: 0 }],
    activities: [],
  });
  play(crowd, 5, thief(centre(6, 0), "stealing"));
  expect(crowd.bystanders[0].alert).toBe(alert);
});

test("temperament tips the response, in proportion to its weights", () => {
  for (const temperament of ["bold", "skittish", "meek"]) {
    const bystanders = Array(150).fill({ position: centre(1, 0), facing: 0, temperament });
    const events = stepCrowd(
      crowdIn(["...."], { bystanders, callRange: 0 }),
      TICK,
      thief(centre(3, 0), "stealing"),
    );
    const open = PARTY.responses.filter(({ about }) => about.includes("reported"));
    const total = open.reduce((sum, { weights }) => sum + weights[temperament], 0);
    for (const { name, weights } of open)
      expect(Math.abs(begun(events, name).length / 150 - weights[temperament] / total)).toBeLessThan(0.11);
  }
});

test.each([
  ["within earshot make one call", {}, 1],
  [
    "who each gasp first make one call",
    { responses: [{ ...CALL, lines: [{ animate: "gasp" }, { say: "Help!" }] }] },
    1,
  ],
  ["out of earshot make ten", { callRange: 0.5 }, 10],
])("ten witnesses %s", (_name, spec, calls) => {
  const crowd = crowdIn(openRows(12, 12), { ...ONLY_CALLS, bystanders: TEN, ...spec });
  const events = play(crowd, 15, THEFT);
  expect(crowd.bystanders.map(({ alert }) => alert)).toEqual(Array(10).fill("crisis"));
  expect(ofType(events, "called")).toHaveLength(calls);
});

test("when no help comes, somebody calls again", () => {
  const crowd = crowdIn(openRows(12, 12), { ...ONLY_CALLS, bystanders: TEN, helpSeconds: 10 });
  expect(ofType(play(crowd, 25, THEFT), "called").map(({ time }) => Math.floor(time / 10))).toEqual([
    0, 1, 2,
  ]);
});

test.each([
  ["a hunting guard in sight", centre(10, 6), true, 0],
  ["an idle guard in sight", centre(10, 6), false, 1],
  ["a hunting guard behind their backs", centre(0, 5), true, 1],
])("with %s, witnesses call only if they must", (_name, position, isHunting, calls) => {
  const crowd = crowdIn(openRows(12, 12), { ...ONLY_CALLS, bystanders: TEN });
  expect(ofType(play(crowd, 15, { ...THEFT, guards: [{ position, isHunting }] }), "called")).toHaveLength(
    calls,
  );
});

test.each([
  ["in the open", openRows(24, 11), centre(10, 5), centre(12, 5)],
  ["down a corridor", ["........................"], centre(14, 0), centre(16, 0)],
])("a guest flees %s, and never nearer to the thief", (_name, rows, position, at) => {
  const crowd = crowdIn(rows, { responses: [FLEE], activities: [], bystanders: [{ position, facing: 0 }] });
  const gap = () => distance(crowd.bystanders[0].position, at);
  play(crowd, 6, thief(at, "stealing"), { each: () => expect(gap()).toBeGreaterThan(1.9) });
  expect(gap()).toBeGreaterThan(8);
});

test("a cornered guest does not run past the thief", () => {
  const crowd = crowdIn(["g..................."], { responses: [FLEE], activities: [] });
  const each = () => expect(crowd.bystanders[0].position.x).toBeLessThan(1.5);
  expect(begun(play(crowd, 15, thief(centre(2, 0), "stealing"), { each }), "flee").length).toBeGreaterThan(1);
});

test("after a crisis a guest goes back to the party, still alert", () => {
  const crowd = crowdIn(["g.......", "........", "........"]);
  play(crowd, 1, thief(centre(2, 0), "stealing"));
  expect(begun(play(crowd, 40), "stroll").length).toBeGreaterThan(0);
  expect(crowd.bystanders[0].alert).toBe("alert");
});
