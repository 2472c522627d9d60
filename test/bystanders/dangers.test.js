import {
  action,
  addAgent,
  bystanderKind,
  createWorld,
  defineKind,
  distance,
  endLine,
  guardKind,
  openHidingPlace,
  PARTY,
  restoreWorld,
  saveWorld,
  wordsIn,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { townhouse } from "../support/buildings.js";
import { centre, openRows } from "../support/maps.js";
import { agentOf, beastKind, FACTIONS, only, play as run, rooms, yard } from "../world/estate.js";
import { begun, crowdIn, ofType, play, thief } from "./scenes.js";

const corpse = (position) => ({ objects: [{ id: "victim", kind: "body", position }] });
const shot = (position) => ({ noises: [{ kind: "gunshot", position }] });
const just = (...names) => PARTY.responses.filter(({ name }) => names.includes(name));
const WORK = [{ from: 0, do: "work" }];
const civilian = (position, more) => ({
  id: "cy",
  kind: "cook",
  faction: "staff",
  position,
  facing: 0,
  ...more,
});
const beast = (position, more) => ({
  id: "it",
  kind: "beast",
  faction: "monster",
  position,
  speed: 0,
  ...more,
});
const guard = (position) => ({ id: "ann", kind: "guard", faction: "security", position, facing: Math.PI });
const kindsWith = (cook, beast = beastKind()) => ({ cook: bystanderKind(cook), guard: guardKind(), beast });
const estate = (grid, cook, agents, spec) =>
  createWorld(grid, { seed: 1, kinds: kindsWith(cook), factions: FACTIONS, agents, ...spec });

test.each([
  ["a near shot", shot(centre(8, 2)), {}, "crisis", "gunshot"],
  ["a far shot", shot(centre(22, 2)), {}, "suspicious", null],
  ["a body", corpse(centre(6, 2)), {}, "crisis", "body"],
  ["a body, with no dangers", corpse(centre(6, 2)), { dangers: [] }, "suspicious", null],
  [
    "a fire that is a danger",
    { objects: [{ id: "f", kind: "fire", position: centre(6, 2) }] },
    { dangers: ["fire"] },
    "crisis",
    "fire",
  ],
])("%s leaves a civilian as it should", (_name, input, spec, alert, cause) => {
  const crowd = crowdIn(openRows(30, 5), { bystanders: [{ position: centre(2, 2), facing: 0 }], ...spec });
  play(crowd, 0.5, input);
  expect(crowd.bystanders[0]).toMatchObject({ alert, cause });
});

test.each([
  [
    "factions that only say that it hunts them",
    { factions: { monster: { hunts: ["staff"] }, staff: {} } },
    "staff",
    "monster",
  ],
  ["no factions, and relations that hunt them", { factions: undefined }, "cook", "beast"],
])("a monster is feared with %s, also after a save", (_name, spec, own, its) => {
  const tree = action("stand", () => "running");
  const hunter = defineKind({ name: "beast", parts: ["body"], relations: { hunts: ["cook"] }, tree });
  const kinds = kindsWith({}, hunter);
  const agents = [civilian(centre(15, 4), { faction: own }), beast(centre(20, 4), { faction: its })];
  const world = restoreWorld(yard(), saveWorld(estate(yard(), {}, agents, { ...spec, kinds })), { kinds });
  run(world, 3);
  expect(agentOf(world, "cy")).toMatchObject({ alert: "crisis", state: "respond", cause: "feared" });
  expect([world.restarted, agentOf(world, "cy").position.x < 12]).toEqual([[], true]);
});

test("one body is one crisis, and nobody works beside it until it has gone", () => {
  const places = [{ kind: "desk", position: centre(20, 4) }];
  const world = estate(yard(), { places, routine: WORK, avoidSeconds: 20 }, [civilian(centre(19, 4))]);
  const [cy, at] = [agentOf(world, "cy"), centre(22, 4)];
  const each = () => expect(world.time < 3 || distance(cy.position, at) > 4).toBe(true);
  const events = run(world, 120, corpse(at), { each });
  expect(only("alerted", events).map(({ alert }) => alert)).toEqual(["suspicious", "crisis", "alert"]);
  run(world, 45);
  expect(cy.animation).toBe("work");
});

test("a calm walk goes round a body", () => {
  const places = [{ kind: "desk", position: centre(28, 7) }];
  const world = estate(yard(30, 15), { places, routine: WORK }, [civilian(centre(8, 7))]);
  const [cy, at] = [agentOf(world, "cy"), centre(15, 7)];
  run(world, 30, corpse(at), { until: () => world.time > 1 && cy.state !== "respond" });
  run(world, 45, corpse(at), { each: () => expect(distance(cy.position, at)).toBeGreaterThan(2.5) });
  expect(cy.animation).toBe("work");
});

test.each([
  ["the usual responses", PARTY.responses],
  [
    "responses that know only of thieves",
    just("call", "flee").map(({ about: _about, ...response }) => response),
  ],
])("with %s, nobody shouts of a thief at a corpse", (_name, responses) => {
  const bystanders = Array.from({ length: 12 }, (_, y) => ({ position: centre(2, y), facing: 0 }));
  const crowd = crowdIn(openRows(12, 12), { bystanders, responses, callRange: 0 });
  const events = play(crowd, 6, { ...corpse(centre(9, 6)), ...thief(centre(10, 6)) });
  expect(ofType(events, "began").length).toBeGreaterThanOrEqual(12);
  expect(events.filter(({ text }) => ["call", "Thief!"].includes(text))).toEqual([]);
});

test("somebody seen after a shot is accused, but not of theft", () => {
  const responses = just("call", "accuse", "run");
  const crowd = crowdIn(["g....."], {
    responses,
    bystanders: [{ position: centre(0, 0), speed: 0, sightAngle: 6.28 }],
  });
  play(crowd, 0.1, shot(centre(4, 0)));
  const events = play(crowd, 30, thief(centre(4, 0)));
  expect([begun(events, "accuse").length, begun(events, "call").length]).toEqual([1, 0]);
});

test.each([
  ["the safe place that is not beyond the monster", [centre(27, 1), centre(2, 1)], [], centre(2, 1)],
  ["a guard's post, when the only safe place is", [centre(27, 1)], [guard(centre(5, 1))], centre(5, 1)],
])("a civilian flees to %s", (_name, safe, guards, goal) => {
  const places = safe.map((position) => ({ kind: "safe", position }));
  const agents = [civilian(centre(15, 1)), beast(centre(18, 1)), ...guards];
  const world = estate(yard(30, 3), { places, responses: just("run") }, agents);
  const cy = agentOf(world, "cy");
  run(world, 8, {}, { each: () => expect(cy.position.x).toBeLessThan(15.6) });
  expect([distance(cy.position, goal) < 2, cy.animation]).toEqual([true, "cower"]);
});

const LOCKERS = { hidingPlaces: [12, 9].map((x) => ({ id: `at ${x}`, position: centre(x, 1) })) };

test("two civilians hide in two lockers until it has been quiet for a while", () => {
  const agents = [civilian(centre(15, 3)), civilian(centre(15, 5), { id: "di" })];
  const world = estate(yard(30, 9, LOCKERS), { responses: just("hide") }, agents);
  const events = run(world, 30, (time) =>
    [0, 10].some((at) => Math.abs(time - at) < 0.01) ? shot(centre(19, 4)) : {},
  );
  expect(
    only("hid", events)
      .map(({ hidingPlace }) => hidingPlace)
      .sort(),
  ).toEqual(["at 12", "at 9"]);
  expect(only("came-out", events).map(({ time }) => Math.round(time))).toEqual([25, 25]);
});

test.each([
  ["bolts from a monster", "monster", true],
  ["stays in for a guard", "security", false],
])("a hider %s who opens its locker", (_name, faction, bolts) => {
  const tree = action("open it", (context) => openHidingPlace(context, "at 12"));
  const kinds = kindsWith(
    { responses: just("hide") },
    defineKind({ name: "beast", parts: ["body", "sight", "belief"], tree }),
  );
  const world = estate(yard(30, 9, LOCKERS), {}, [civilian(centre(14, 2))], { kinds });
  run(world, 0.1, shot(centre(19, 4)));
  run(world, 2);
  addAgent(world, beast(centre(15, 1), { faction, speed: 2 }));
  run(world, 6);
  const { hidingPlace, position } = agentOf(world, "cy");
  expect([hidingPlace === null, distance(position, centre(12, 1)) > 4]).toEqual([bolts, bolts]);
  endLine(world, "cy", "hide");
  expect(only("came-out", run(world, 0.1))).toHaveLength(bolts ? 0 : 1);
});

test.each([
  ["a monster", "report attacker", [beast(centre(38, 5), { sightRange: 0 })], {}],
  ["a body", "report body", [], corpse(centre(38, 5))],
])(
  "a civilian runs three rooms to tell a guard of %s, and the guard goes there",
  (_name, name, others, input) => {
    const agents = [civilian(centre(33, 5)), guard(centre(3, 3)), ...others];
    const world = estate(rooms(4, 1), { responses: just(name) }, agents);
    const ann = agentOf(world, "ann");
    const events = run(world, 50, input, { until: () => ann.position.x > 31 });
    const [told] = only("called", events);
    expect([told.agent, told.position.x < 10, ann.position.x > 31]).toEqual(["cy", true, true]);
  },
);

test("a crowd's member runs to a guard post of another world, and its word points out the body", () => {
  const places = [{ kind: "guard post", position: centre(2, 2) }];
  const bystanders = [{ position: centre(25, 2), facing: 0 }];
  const crowd = crowdIn(openRows(32, 5), { places, bystanders, responses: just("report body") });
  const guards = [{ position: centre(6, 0), isHunting: false }];
  const [word] = wordsIn(play(crowd, 10, { ...corpse(centre(30, 2)), guards }));
  expect(distance(word.position, guards[0].position)).toBeCloseTo(3, 0);
  expect(word.news.lead).toEqual(centre(30, 2));
});

test("those who are alert stop laughing, and still pass on what they know", () => {
  const crowd = crowdIn(["g.g..", ".....", "g...g"], { lingerSeconds: 1, sociability: 1 });
  const laughs = (events) => events.filter(({ text }) => text === "laugh" || text === "chat");
  expect(laughs(play(crowd, 40)).length).toBeGreaterThan(0);
  play(crowd, 0.1, shot(centre(2, 1)));
  const events = play(crowd, 90);
  expect([laughs(events), ofType(events, "said").some(({ word }) => word)]).toEqual([[], true]);
});

test("on a 3D level a civilian flees upstairs from a shot, and comes back to its desk", () => {
  const { grid, at } = townhouse({ turn: 0.4 });
  const places = [
    { kind: "desk", position: at(3, 3) },
    { kind: "safe", position: at(2, 4, 3) },
  ];
  const world = estate(grid, { places, routine: WORK, responses: just("run") }, [civilian(at(3, 3))]);
  const cy = agentOf(world, "cy");
  run(world, 0.1, shot(at(4, 2)));
  run(world, 30, {}, { until: () => cy.animation === "cower" });
  expect(distance(cy.position, at(2, 4, 3))).toBeLessThan(2.5);
  run(world, 60, {}, { until: () => cy.animation === "work" });
  expect([cy.animation, cy.position.z < 1]).toEqual(["work", true]);
});

/** The secrets are in the last room, behind two closed doors.  */
function estateWithSecret(seed, secret) {
  const grid = () => rooms(4, 1, { hidingPlaces: [{ id: "locker", position: centre(12, 2) }] });
  const places = [
    { kind: "safe", position: centre(2, 8) },
    { kind: "desk", position: centre(14, 7), capacity: 3 },
  ];
  const staff = ["bold", "skittish", "meek"].map((temperament, i) =>
    civilian(centre(13, 4 + i), { id: temperament, temperament }),
  );
  const agents = [...staff, guard(centre(3, 3)), beast(centre(secret, 2), { sightRange: 0 })];
  const cook = { places, routine: WORK };
  return { world: estate(grid(), cook, agents, { seed }), grid, kinds: kindsWith(cook) };
}

test("a monster and a body that nobody senses change no response, and nor does a save", () => {
  const begunInAll = new Set();
  fc.assert(
    fc.property(fc.nat(1000), fc.integer({ min: 32, max: 38 }), (seed, secret) => {
      const [plain, other] = [estateWithSecret(seed, 39), estateWithSecret(seed, secret)];
      const staffOf = ({ world }) => JSON.stringify(world.agents.slice(0, 3));
      const { objects } = corpse(centre(19, 5));
      for (let step = 0; step < 30; step++) {
        for (const { text } of only("began", run(plain.world, 0.5, { objects }))) begunInAll.add(text);
        run(other.world, 0.5, {
          objects: [...objects, { id: "secret", kind: "body", position: centre(secret, 8) }],
        });
        other.world = restoreWorld(other.grid(), saveWorld(other.world), { kinds: other.kinds });
        expect([staffOf(other), other.world.restarted]).toEqual([staffOf(plain), []]);
      }
    }),
    { numRuns: 3, seed: 1 },
  );
  expect([...begunInAll]).toEqual(expect.arrayContaining(["hide", "report body", "shriek"]));
});
