// Wraps two or three children in each decider other than a tree. `number`, from 0 to 3, varies its settings.
import {
  basicInstructions,
  createPlanner,
  machine,
  pickByWeight,
  pickHighest,
  repertoire,
  rules,
  script,
  stup,
  utility,
} from "earshot";

const fact = (i) => (context) => context.facts[i % 4];

function instructionsOf(name, children) {
  const say = ({ log }) => log.push(["start", `${name} says`]);
  const stop = ({ log }) => log.push(["end", `${name} says`]);
  return {
    ...basicInstructions({ walkTo: () => "success", say, animate: say, stop }),
    child: (line) => children[line.child],
  };
}

const HELLO = { say: "hello", seconds: 0.1 };

export const DECIDERS = {
  machine(name, number, [first, second, third]) {
    const states = {
      a: {
        does: first,
        transitions: [
          { to: "c", onEnd: "failure", when: fact(number) },
          { to: "ab", when: fact(3) },
        ],
      },
      aa: {
        parent: "a",
        does: second,
        transitions: [
          { to: "ab", on: "ping" },
          { to: "b", onEnd: "success" },
        ],
      },
      ab: { parent: "a", transitions: [{ to: "a", after: 0.2 }] },
      aba: { parent: "ab", transitions: [{ to: "aa", on: "ping" }] },
      b: {
        does: third,
        transitions: [
          { to: "b", on: "ping" },
          { to: "aba", after: number / 10 },
        ],
      },
      c: { ends: number % 2 ? "success" : "failure" },
    };
    for (const [state, spec] of Object.entries(states))
      for (const hook of ["enter", "exit"]) spec[hook] = ({ log }) => log.push([hook, name, state]);
    return machine({
      initial: "a",
      states,
      forced: [{ to: "b", when: ({ facts }) => facts.every(Boolean) }],
    });
  },

  rules: (_, number, children) =>
    rules(
      { name: "instant", when: fact(number), act: ({ facts }) => facts[0] && facts[1] && facts[2] },
      ...children.map((does, i) => ({
        name: `rule ${i}`,
        when: i === 2 ? undefined : fact(number + i),
        does,
      })),
    ),

  script: (name, number, children) =>
    script(instructionsOf(name, children), {
      name,
      resumes: number > 1,
      lines: children.map((_, child) => ({ child })).toSpliced(1, 0, HELLO),
    }),

  repertoire: (name, number, children) =>
    repertoire({
      instructions: instructionsOf(name, children),
      activities: children.map((_, child) => ({
        name: `activity ${child}`,
        when: fact(number + child),
        resumes: child === number,
        lines: [{ child }, HELLO],
      })),
    }),

  utility: (_, number, children) =>
    utility({
      pick: number % 2 ? pickByWeight() : pickHighest(0.1),
      retrySeconds: number / 10,
      options: children.map((does, i) => ({
        name: `option ${i}`,
        does,
        rank: Number(i === number),
        targets: i === 0 ? () => ["1", "2"] : undefined,
        considerations: [
          { name: "fact", measure: (context, id) => (fact(i + Number(id))(context) ? 1 : i / 4) },
        ],
      })),
    }),

  stup: (_, number, [first, second, idle]) =>
    stup({
      planner: createPlanner([
        { name: "first", effects: { ready: true }, committed: number === 0 },
        { name: "second", preconditions: { ready: true }, effects: { done: true } },
        {
          name: "flee",
          verb: "second",
          target: "cave",
          preconditions: { open: true },
          effects: { safe: true },
        },
      ]),
      facts: ({ facts }) => ({ ready: facts[0], open: facts[1], done: facts.every(Boolean) }),
      goals: ({ facts }) => [
        { name: "work", wants: { done: true }, score: 2 },
        { name: "prepare", wants: { ready: true }, score: 1 },
        { name: "hide", wants: { safe: true }, score: Number(facts[2]), rank: 1 },
      ],
      verbs: { first, second },
      idle,
      thinkSeconds: number / 20,
      retrySeconds: 0.2,
    }),
};
