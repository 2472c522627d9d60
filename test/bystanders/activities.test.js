import { addBystander, distance, endLine, removeBystander, stepCrowd } from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { TICK } from "../support/squads.js";
import { begun, crowdIn, ofType, play, thief } from "./scenes.js";

const ROOM = ["####A####", "#.......#", "#..g.g..B", "#.......#", "#########"];
const ALONE = ROOM.map((row) => row.replace("g", "."));
const CHAT = {
  name: "chat",
  satisfies: { company: 1 },
  lines: [{ walkTo: "partner" }, { say: "Hello", seconds: 3 }, { say: "Hi", by: "partner", seconds: 3 }],
};

test("thirst adds its pull to the weight of a drink", () => {
  const activities = ["drink", "hum", "yawn"].map((name) => ({
    name,
    lines: [{ animate: name, seconds: 1 }],
  }));
  activities[0].satisfies = { thirst: 1 };
  const share = (thirst) => {
    const bystanders = Array(200).fill({ position: centre(4, 2), needs: { thirst } });
    return (
      begun(play(crowdIn(ROOM, { activities, bystanders, places: [], lingerSeconds: 0 }), 0.4), "drink")
        .length / 200
    );
  };
  // Against two others of weight 1, its weight goes from 1 to 11. The margins are three standard errors.
  expect(Math.abs(share(0) - 1 / 3)).toBeLessThan(0.1);
  expect(Math.abs(share(1) - 11 / 13)).toBeLessThan(0.08);
});

test("at a party, a guest who is kept thirsty drinks far more often", () => {
  const [sated, thirsty] = [0, 1].map((thirst) => {
    const crowd = crowdIn(ALONE, { lingerSeconds: 1 });
    const each = () => void (crowd.bystanders[0].needs.thirst = thirst);
    return begun(play(crowd, 300, {}, { each, dt: 0.5 }), "drink").length;
  });
  expect(thirsty).toBeGreaterThan(2 * sated);
});

test("with equal weights the choice is uniform", () => {
  const names = ["a", "b", "c", "d", "e"];
  const activities = names.map((name) => ({ name, lines: [{ animate: name, seconds: 0 }] }));
  const events = play(crowdIn(ROOM, { activities, lingerSeconds: 0 }), 60);
  const expected = ofType(events, "began").length / names.length;
  const chiSquared = names.reduce(
    (sum, name) => sum + (begun(events, name).length - expected) ** 2 / expected,
    0,
  );
  expect(expected).toBeGreaterThan(300);
  // The 0.1% point for four degrees of freedom.
  expect(chiSquared).toBeLessThan(18.47);
});

test.each([
  ["standing about", { activities: [] }, {}, null],
  [
    "a conversation",
    { activities: [{ ...CHAT, satisfies: {} }], sociability: 1, lingerSeconds: 1 },
    {},
    "chat",
  ],
  [
    "a crisis",
    { responses: [{ name: "gasp", weights: { any: 1 }, lines: [{ say: "Oh!" }] }] },
    thief(centre(4, 2), "stealing"),
    "gasp",
  ],
])("needs grow steadily during %s", (_name, spec, input, activity) => {
  const crowd = crowdIn(ROOM, { needs: { hunger: { seconds: 100 } }, ...spec });
  for (const { needs } of crowd.bystanders) needs.hunger = 0;
  const seen = new Set();
  const each = () => {
    for (const guest of crowd.bystanders) {
      seen.add(guest.activity);
      expect(guest.needs.hunger).toBeCloseTo(crowd.time / 100, 6);
    }
  };
  play(crowd, 10, input, { each });
  expect(seen).toContain(activity);
});

test("a conversation brings two face to face, gives each its lines, and does both good", () => {
  const crowd = crowdIn(ROOM, { activities: [CHAT], sociability: 1 });
  const [a, b] = crowd.bystanders;
  const events = play(crowd, 20, {}, { until: () => a.saying === "Hi" || b.saying === "Hi" });
  expect(new Set(ofType(events, "said").map(({ bystander }) => bystander)).size).toBe(2);
  expect([a.partner, b.partner]).toEqual([b.id, a.id]);
  expect(distance(a.position, b.position)).toBeLessThan(1.3);
  expect(Math.cos(a.facing - b.facing)).toBeCloseTo(-1);
  a.needs.company = b.needs.company = 0.9;
  play(crowd, 4, {}, { until: () => a.partner === null });
  expect(a.needs.company + b.needs.company).toBeLessThan(0.001);
});

test.each([
  ["alone", ALONE, {}],
  ["with the unwilling", ROOM, { sociability: 0 }],
  ["through a wall", ["g.#.g", "..#..", "..#..", "..#..", "....."], {}],
  ["across a counter that has no way round", [".g~g."], {}],
])("nobody begins a conversation %s", (_name, rows, spec) => {
  const crowd = crowdIn(rows, { activities: [CHAT], places: [], sociability: 1, ...spec });
  expect(ofType(play(crowd, 30), "began")).toEqual([]);
});

test("a conversation passes on a sighting with its true age, and to no one out of earshot", () => {
  const rows = ["g.g..............g"];
  const crowd = crowdIn(rows, { activities: [CHAT], sociability: 1 });
  const lastSeen = { target: "thief", position: centre(9, 0), age: 5 };
  const whisper = { position: centre(0, 0), range: 1, news: { disturbances: [], lastSeen, isCall: false } };
  stepCrowd(crowd, TICK, { words: [whisper] });
  expect(crowd.bystanders.map(({ alert }) => alert)).toEqual(["alert", "unaware", "unaware"]);
  const said = ofType(play(crowd, 40), "said").filter(({ word }) => word);
  expect(crowd.bystanders.map(({ alert }) => alert)).toEqual(["alert", "alert", "unaware"]);
  expect(new Set(said.map(({ bystander }) => bystander)).size).toBe(2);
  for (const { word, time } of said)
    expect(word.news.lastSeen).toEqual({ ...lastSeen, age: expect.closeTo(5 + time - TICK, 6) });
});

test("a line that is untilReported lasts until the game ends it, even through the listener", () => {
  const lines = [{ walkTo: "partner" }, { animate: "bow", by: "partner", untilReported: true }];
  const crowd = crowdIn(ROOM, { activities: [{ name: "greet", lines }], sociability: 1 });
  play(crowd, 40);
  const bowing = crowd.bystanders.find(({ animation }) => animation === "bow");
  endLine(crowd, bowing.id, "bow");
  play(crowd, TICK);
  expect(bowing).toMatchObject({ animation: null, activity: null, partner: null });
});

test("a place that is given up is taken by the next", () => {
  const activities = [{ name: "sit", lines: [{ walkTo: "chair" }, { animate: "sit", untilReported: true }] }];
  const crowd = crowdIn(ROOM, { activities, places: [{ kind: "chair", position: centre(1, 1) }] });
  const sitters = () => crowd.bystanders.filter(({ animation }) => animation === "sit");
  for (let round = 0; round < 3; round++) {
    play(crowd, 20);
    expect(sitters().map(({ position }) => distance(position, centre(1, 1)) < 0.3)).toEqual([true]);
    removeBystander(crowd, sitters()[0].id);
    addBystander(crowd, { position: centre(6, 3) });
  }
});
