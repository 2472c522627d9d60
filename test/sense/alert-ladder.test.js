import {
  ageLadder,
  climbLadder,
  createCrowd,
  createLadder,
  createSquad,
  InputError,
  ladderRules,
  newsOf,
  recognises,
  stepCrowd,
  stepSquad,
} from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { run, TICK, typesOf } from "../support/squads.js";

const RULES = ladderRules();
const [HERE, NEAR, FAR] = [centre(1, 5), centre(3, 5), centre(9, 5)];
const ROOTED = { position: HERE, facing: 0, speed: 0, sightAngle: 2 * Math.PI };

const thief = (position, ...acts) => ({ targets: [{ id: "thief", position, acts }] });
const body = (id) => ({ objects: [{ id, kind: "body", position: centre(5, 7) }] });
const told = (news) => ({
  words: [{ position: NEAR, range: 5, news: { disturbances: [], lastSeen: null, isCall: false, ...news } }],
});
const OLD_THEFT = { source: "act", kind: "stealing", subject: "thief", position: FAR, age: 90, seconds: 2 };

/** One tick of a ladder that senses all that it is given. */
function stepLadder(ladder, { targets = [], noises = [], objects = [], words = [] }, rules = RULES) {
  ageLadder(ladder, TICK);
  const percepts = {
    position: HERE,
    sightings: targets.map(({ id, position, acts }) => ({ target: id, position, acts, clarity: 1 })),
    sounds: noises,
    clues: objects,
    news: words.map(({ news }) => news),
  };
  climbLadder(ladder, percepts, rules);
}

/** Each makes a function that takes one tick's input and gives the rung. */
const CLIMBERS = {
  "a bare ladder"() {
    const ladder = createLadder();
    return (input) => (stepLadder(ladder, input), ladder.level);
  },
  "a guard"() {
    const squad = createSquad(gridOf(openRows(12, 10)), { guards: [ROOTED], forewarned: false });
    return (input) => (stepSquad(squad, TICK, input), squad.guards[0].alert);
  },
  "a bystander to whom a body is no danger"() {
    const crowd = createCrowd(gridOf(openRows(12, 10)), { bystanders: [ROOTED], dangers: [] });
    return (input) => (stepCrowd(crowd, TICK, input), crowd.bystanders[0].alert);
  },
};

const ticks = (seconds, input = {}) => Array(Math.round(seconds / TICK)).fill(input);
const LEVELS = ["unaware", "suspicious", "alert", "crisis"];
const RUNGS = [{}, body("first"), body("second"), thief(FAR)];

// prettier-ignore
const TABLE = [
  // From:                                                                 unaware       suspicious    alert     crisis
  ["nothing",             [{}],                                            "unaware",    "suspicious", "alert",  "crisis"],
  ["an idle thief",       ticks(1, thief(NEAR)),                           "unaware",    "suspicious", "crisis", "crisis"],
  ["a far theft",         ticks(1, thief(FAR, "stealing")),                "suspicious", "crisis",     "crisis", "crisis"],
  ["a near theft",        [thief(NEAR, "stealing")],                       "crisis",     "crisis",     "crisis", "crisis"],
  ["an alarm",            [{ noises: [{ kind: "alarm", position: FAR, range: 30 }] }],
                                                                           "suspicious", "alert",      "alert",  "crisis"],
  ["a harmless noise",    [{ noises: [{ kind: "cough", position: FAR, range: 30 }] }],
                                                                           "unaware",    "suspicious", "alert",  "crisis"],
  ["evidence",            ticks(1, body("third")),                         "suspicious", "alert",      "alert",  "crisis"],
  ["gossip of a theft",   [told({ disturbances: [OLD_THEFT] })],           "suspicious", "alert",      "alert",  "crisis"],
  ["word of a sighting",  [told({ lastSeen: { target: "thief", position: FAR, age: 1 } })],
                                                                           "alert",      "alert",      "alert",  "crisis"],
  ["most of a cooldown",  ticks(7.9),                                      "unaware",    "suspicious", "alert",  "crisis"],
  ["a cooldown",          ticks(8.1),                                      "unaware",    "suspicious", "alert",  "alert"],
  ["a later sighting",    [...ticks(20), thief(FAR)],                      "unaware",    "suspicious", "crisis", "crisis"],
];

describe.each(Object.keys(CLIMBERS))("%s", (climber) => {
  test.each(TABLE)("answers %s from every rung", (_name, inputs, ...expected) => {
    const reached = LEVELS.map((level, rung) => {
      const step = CLIMBERS[climber]();
      expect(
        RUNGS.slice(0, rung + 1)
          .map(step)
          .at(-1),
      ).toBe(level);
      return inputs.map(step).at(-1);
    });
    expect(reached).toEqual(expected);
  });

  const stealing = (seconds, y) => ticks(seconds, thief(centre(9, y), "stealing"));
  const walking = ticks(3).map((_, i) => thief({ x: 9.5, y: 0.5 + i / 10 }, "stealing"));
  test.each([
    ["a long theft", stealing(20, 5), "suspicious"],
    ["a theft with a look away", [...stealing(1, 5), ...ticks(10), ...stealing(1, 5)], "suspicious"],
    ["a theft on the move", walking, "suspicious"],
    [
      "a theft on the move, behind a pillar for a second",
      walking.toSpliced(30, 30, ...ticks(1)),
      "suspicious",
    ],
    ["thefts in two places", [...stealing(1, 1), ...ticks(3), ...stealing(1, 8)], "crisis"],
    ["two thefts in one place", [...stealing(1, 5), ...ticks(16), ...stealing(1, 5)], "crisis"],
  ])("counts %s rightly", (_name, inputs, expected) => {
    expect(inputs.map(CLIMBERS[climber]()).at(-1)).toBe(expected);
  });
});

test("one theft stays one disturbance, whoever saw which part of it and however it is told round", () => {
  const stretch = fc.tuple(fc.nat(150), fc.integer({ min: 1, max: 60 }));
  const telling = fc.record({ from: fc.nat(3), to: fc.nat(3), after: fc.nat(100) });
  fc.assert(
    fc.property(fc.tuple(stretch, stretch), fc.array(telling, { maxLength: 20 }), (stretches, tellings) => {
      const ladders = Array.from({ length: 4 }, () => createLadder());
      for (let tick = 0; tick < 210; tick++) {
        ladders.forEach((ladder, i) => {
          const [start, length] = stretches[i] ?? [0, 0];
          stepLadder(ladder, tick >= start && tick < start + length ? thief(FAR, "stealing") : {});
        });
      }
      for (const { from, to, after } of tellings) {
        for (const ladder of ladders) ageLadder(ladder, after);
        const isNews = ladders[from].level !== "unaware" || ladders[to].level !== "unaware";
        stepLadder(ladders[to], told(newsOf(ladders[from], false)));
        for (const ladder of ladders) if (ladder !== ladders[to]) ageLadder(ladder, TICK);
        expect(ladders[to].level).toBe(isNews ? "suspicious" : "unaware");
      }
    }),
  );
});

test("two witnesses of two thefts make each other alert", () => {
  const [first, second] = [createLadder(), createLadder()];
  stepLadder(first, thief(centre(9, 1), "stealing"));
  ageLadder(first, 5);
  stepLadder(second, thief(centre(9, 8), "stealing"));
  stepLadder(second, told(newsOf(first, false)));
  expect([first.level, second.level]).toEqual(["suspicious", "alert"]);
});

test("an alert NPC recognises only the listed thieves and those seen at a misdeed, and never forgets them", () => {
  const [ladder, rules] = [createLadder(), ladderRules({ thieves: ["burglar"] })];
  stepLadder(ladder, thief(NEAR, "stealing"), rules);
  ageLadder(ladder, 1e6);
  expect(ladder.level).toBe("alert");
  expect(["thief", "burglar", "waiter"].map((id) => recognises(ladder, id, rules))).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ["an unaware", [], false],
  ["a suspicious", [{ kind: "alarm", position: FAR, range: 30 }], false],
  ["an alert", ["alarm", "gunshot"].map((kind) => ({ kind, position: FAR, range: 30 })), true],
])("%s guard who is shown the thief", (_name, noises, isSpotted) => {
  const squad = createSquad(gridOf(openRows(12, 10)), { guards: [ROOTED], forewarned: false });
  stepSquad(squad, TICK, { noises });
  const types = typesOf(run(squad, 5, thief(NEAR)));
  expect(squad.guards[0].sees).toEqual(["thief"]);
  expect([types.includes("glimpsed"), types.includes("spotted")]).toEqual([isSpotted, isSpotted]);
});

test("a guard's crisis lasts while it has its quarry in sight, however innocent that then looks", () => {
  const suspicion = ({ acts }) => Number(acts.includes("stealing"));
  const squad = createSquad(gridOf(openRows(12, 10)), { guards: [ROOTED], forewarned: false, suspicion });
  run(squad, 3, thief(NEAR, "stealing"));
  run(squad, 12, thief(NEAR));
  expect(squad.guards[0]).toMatchObject({ state: "chase", alert: "crisis" });
});

test("bad rules are refused", () => {
  for (const spec of [{ disturbances: "stealing" }, { thieves: [1] }, { crisisSeconds: -1 }])
    expect(() => ladderRules(spec)).toThrow(InputError);
});
