import { createBehaviorState, InputError, rules, tickBehavior } from "earshot";
import { expect, test } from "vitest";
import { agentOf, scripted } from "./scripted.js";

const soldier = rules(
  { name: "shoot", when: ({ sees }) => sees, act: ({ ammo = 0, log }) => ammo > 0 && log.push("bang") > 0 },
  { name: "hide", when: ({ hurt }) => hurt, does: scripted("duck") },
  { name: "march", does: scripted("step") },
);

test.each([
  [{ sees: true, ammo: 1, hurt: true }, "bang, success"],
  [{ sees: true, hurt: true }, "start duck, running"],
  [{ ammo: 1 }, "start step, running"],
  [{ hurt: true, duck: "failure" }, "start duck, start step, running"],
  [{ step: "failure" }, "start step, failure"],
])("given %o, the first rule that applies and can act wins", (facts, expected) => {
  expect(agentOf(soldier)(facts)).toBe(expected);
});

test("a lasting rule goes on until an earlier one acts or it stops applying", () => {
  const tick = agentOf(soldier);
  tick();
  expect(tick({ sees: true })).toBe("running");
  expect(tick({ hurt: true })).toBe("abort step, start duck, running");
  expect(tick()).toBe("abort duck, start step, running");
  expect(tick({ sees: true, ammo: 1 })).toBe("bang, abort step, success");
});

test("the trace tells why each earlier rule lost", () => {
  const notes = [];
  tickBehavior(soldier, createBehaviorState(soldier), { sees: true, log: [] }, 0, (note) => notes.push(note));
  expect(
    notes
      .filter(({ part }) => part !== "tree")
      .map(({ stage, label, values }) => `${stage} ${label}: ${values.status}`),
  ).toEqual([
    "weighed shoot: success",
    "weighed shoot can act: failure",
    "weighed hide: failure",
    "weighed march: success",
    "chose step: started",
    "chose march: running",
  ]);
});

const act = () => true;

test.each([
  [[], /at least one rule/],
  [
    [
      { name: "a", act },
      { name: "a", act },
    ],
    /"a" is used twice/,
  ],
  [[{ name: "a" }], /"a" needs either act or does/],
  [[{ name: "a", does: act }], /"does" of rule "a"/],
  [[{ name: "a", act, when: true }], /"when" of rule "a"/],
  [[{ name: "a", act() {} }], /"act" of rule "a" must be true or false, but is undefined/],
])("bad rules %# are refused by name", (list, message) => {
  const attempt = () => agentOf(rules(...list))();
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});
