import {
  basicInstructions,
  createBehaviorState,
  guard,
  InputError,
  repertoire,
  reportEnded,
  script,
  selector,
  tickBehavior,
} from "earshot";
import { expect, test } from "vitest";
import { agentOf, scripted } from "./scripted.js";

const instructions = {
  ...basicInstructions({
    walkTo: (context, place) => (context.log.push(`towards ${place}`), context.walk ?? "running"),
    say: ({ log }, words) => log.push(`say ${words}`),
    animate: ({ log }, animation) => log.push(`play ${animation}`),
    stop: ({ log }, instruction) => log.push(`stop ${instruction}`),
    places: ["bar"],
  }),
  order: (line) => scripted(line.order),
};
const TOAST = [
  { walkTo: "bar" },
  { say: "Cheers", seconds: 1 },
  { animate: "sip", untilReported: true },
  { order: "more" },
];
const toast = (more) => script(instructions, { name: "toast", lines: TOAST, ...more });
const interruptible = (behavior) =>
  selector(
    guard("alarm", ({ alarm }) => alarm, scripted("flee")),
    behavior,
  );

test("lines run in order, and end by themselves, by the clock or by the game's report", () => {
  const state = createBehaviorState(toast());
  const tick = agentOf(toast(), state);
  expect(tick()).toBe("towards bar, running");
  expect(tick({ walk: "success" })).toBe("towards bar, stop walkTo, say Cheers, running");
  reportEnded(state, "sip");
  expect([tick({}, 0.9), tick({}, 0.1)]).toEqual(["running", "stop say, play sip, running"]);
  expect(tick({}, 1000)).toBe("running");
  reportEnded(state, "sip");
  expect(tick({ more: "success" })).toBe("stop animate, start more, success");
});

test("the game may report an arrival, and a walk that fails ends the script", () => {
  const state = createBehaviorState(toast());
  const tick = agentOf(toast(), state);
  expect(tick({ walk: "failure" })).toBe("towards bar, stop walkTo, failure");
  tick();
  reportEnded(state, "bar");
  expect(tick()).toBe("towards bar, stop walkTo, say Cheers, running");
});

test.each([
  [{ say: "Fifteen letters" }, 2],
  [{ animate: "bow" }, 2],
  [{ animate: "bow", untilReported: true, seconds: 5 }, 5],
])("%o lasts %d seconds", (line, seconds) => {
  const tick = agentOf(toast({ lines: [line] }));
  tick();
  expect(tick({}, seconds - 0.01)).toBe("running");
  expect(tick({}, 0.01)).toMatch(/success/);
});

test.each([
  [false, "towards bar"],
  [true, "say Cheers"],
])("interrupted, it stops its line once, and with resumes %s goes on with %s", (resumes, next) => {
  const tick = agentOf(interruptible(toast({ resumes })));
  tick({ walk: "success" });
  expect(tick({ alarm: true })).toBe("stop say, start flee, running");
  expect(tick()).toBe(`abort flee, ${next}, running`);
});

const activity = (name, more) => ({ name, lines: [{ order: name }], ...more });
const guest = (more) =>
  repertoire({
    instructions,
    needs: { thirst: { seconds: 10, pull: 8 } },
    levelsOf: ({ levels }) => levels,
    activities: [
      activity("chat", { weight: 3 }),
      activity("drink", { satisfies: { thirst: 0.5 } }),
      activity("dance", { when: ({ music }) => music }),
    ],
    ...more,
  });

test.each([
  [0, false, 1 / 4],
  [0.5, false, 3 / 6],
  [1, true, 5 / 9],
])("with thirst at %d and music %s, a drink is drawn by its weight", (thirst, music, share) => {
  const tick = agentOf(guest());
  const ends = { chat: "success", drink: "success", dance: "success" };
  const drawn = Array.from({ length: 4000 }, () => tick({ ...ends, music, levels: { thirst } }, 0));
  expect(Math.abs(drawn.filter((line) => line.includes("drink")).length / 4000 - share)).toBeLessThan(0.025);
});

test("needs grow with game time, visited or not, and only a finished activity satisfies them", () => {
  const levels = {};
  const tick = agentOf(
    interruptible(guest({ activities: [activity("drink", { satisfies: { thirst: 0.5 } })] })),
  );
  tick({ levels }, 1);
  tick({ levels, alarm: true }, 5);
  tick({ levels, drink: "failure" }, 1);
  expect(levels.thirst).toBeCloseTo(0.7);
  tick({ levels, drink: "success" }, 60);
  expect(levels.thirst).toBe(0.5);
});

test("an activity that resumes is gone back to, and any other is drawn afresh", () => {
  const afterAlarm = (resumes) => {
    const activities = [
      { name: "toast", lines: TOAST, resumes, when: ({ walk }) => walk },
      activity("chat", { when: ({ walk }) => !walk }),
    ];
    const tick = agentOf(interruptible(repertoire({ instructions, activities })));
    tick({ walk: "success" });
    tick({ alarm: true });
    return tick();
  };
  expect([true, false].map(afterAlarm)).toEqual([
    "abort flee, say Cheers, running",
    "abort flee, start chat, running",
  ]);
});

test("a repertoire with nothing open fails", () => {
  expect(agentOf(guest({ activities: [activity("dance", { when: () => false })] }))({ levels: {} })).toBe(
    "failure",
  );
});

test("the trace gives each weight, the needs behind the draw, and each line's end", () => {
  const notes = [];
  const root = guest({
    activities: [activity("drink", { satisfies: { thirst: 1 } }), activity("dance", { when: () => false })],
  });
  tickBehavior(root, createBehaviorState(root), { levels: {}, log: [], drink: "success" }, 5, (note) =>
    notes.push(note),
  );
  expect(
    notes
      .filter(({ part }) => part !== "behavior" && part !== "tree")
      .map(({ label, values }) => [label, values]),
  ).toEqual([
    ["drink", { weight: 5, isOpen: true }],
    ["dance", { weight: 1, isOpen: false }],
    ["drink", { thirst: 0.5 }],
    ["drink", { line: 1, status: "success" }],
  ]);
});

const withLine = (line) => () => toast({ lines: [TOAST[0], line] });

test.each([
  [
    withLine({ seconds: 1, animat: "bow" }),
    /Line 2 of "toast": Unknown instruction "animat". Did you mean "animate"/,
  ],
  [withLine({ constructor: "bow" }), /Unknown instruction "constructor"/],
  [withLine({ say: "Hi", animate: "bow" }), /Line 2 .* both say and animate/],
  [withLine({ walkTo: "roof" }), /Line 2 .* Unknown place "roof"/],
  [withLine({ say: "Hi", seconds: null }), /Line 2 .* seconds must be/],
  [withLine({ say: "Hi", second: 1 }), /Did you mean "seconds"/],
  [withLine("say Hi"), /Line 2 .* must be an object/],
  [() => toast({ lines: [] }), /"toast" needs at least one line/],
  [() => toast({ resume: true }), /Did you mean "resumes"/],
  [
    () => script({ bow() {} }, { name: "greet", lines: [{ bow: 1 }] }),
    /Line 1 of "greet": What instruction "bow" gives/,
  ],
  [() => basicInstructions({ walkTo() {}, say() {} }), /performer's animate/],
  [
    () => guest({ activities: [activity("eat", { satisfies: { hunger: 1 } })] }),
    /need in activity "eat": "hunger"/,
  ],
  [() => guest({ activities: [activity("eat", { weight: NaN })] }), /weight of activity "eat"/],
  [
    () => agentOf(repertoire({ instructions, activities: [activity("eat", { weight() {} })] }))(),
    /weight of activity "eat"/,
  ],
  [
    () => repertoire({ instructions, activities: [activity("eat")], levelsOf: {} }),
    /levelsOf must be a function/,
  ],
  [() => guest({ activities: [activity("eat"), activity("eat")] }), /"eat" is used twice/],
  [() => guest({ levelsOf: undefined }), /levelsOf/],
  [() => agentOf(guest())({ levels: { thirst: NaN } }), /need "thirst"/],
  [() => agentOf(guest())({}), /What levelsOf gives/],
])("bad script %# is refused by name", (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});
