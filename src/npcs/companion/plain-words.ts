// The planner knows things by their ids, and has facts of its own, such as "did: eat". This puts its notes in a designer's words.
import { thingName, type TraceNote } from "../../core/trace.js";
import type { Behavior } from "../../decide/behavior.js";
import type { CompanionContext, CompanionMemory } from "./state.js";

/** The facts that `createDomain` makes up, as they appear in the reason for having no plan. */
const PLANNER_TALK: readonly (readonly [RegExp, string])[] = [
  [/The goal needs "did: [^"]*"; for that, /, ""],
  [/The goal needs "did: ([^"]*)", and no action mentions that/, 'It knows of nowhere to "$1"'],
  [
    /The goal needs "did: ([^"]*)", and the actions that give that are ruled out/,
    '"$1" is out of reach, or has just failed',
  ],
  [/"there: ([^"]*)"/g, "$1"],
];

export function inPlainWords<Context extends CompanionContext>(
  decider: Behavior<Context>,
): Behavior<Context> {
  return {
    ...decider,
    tick(run, at) {
      const { trace } = run;
      if (!trace) return decider.tick(run, at);
      run.trace = (note) => trace(reworded(note, run.context.agent.memory));
      try {
        return decider.tick(run, at);
      } finally {
        run.trace = trace;
      }
    },
  };
}

function reworded(note: TraceNote, memory: CompanionMemory): TraceNote {
  if (note.part === "behavior") return note;
  const { label, says, values = {} } = note;
  const words = wordsFor(memory);
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? words(value) : value,
  ]);
  return {
    ...note,
    label: words(label),
    ...(says && { says: words(says) }),
    values: Object.fromEntries(entries),
  };
}

function wordsFor({ known, goal, plan }: CompanionMemory): (text: string) => string {
  const names = new Map<string, string>();
  for (const aim of [goal, ...plan]) if (aim?.target) names.set(aim.target, "something that has gone");
  for (const { id, kind, position } of known) names.set(id, id === kind ? id : thingName(id, kind, position));
  if (names.size === 0) return withoutPlannerTalk;
  // The longest first, or "berry 1" would be found in "berry 12".
  const ids = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((id) => id.replace(/\W/g, "\\$&"))
    .join("|");
  const [fact, aim] = [
    new RegExp(`"(${ids})\\.([^"]*)"( to be false)?`, "g"),
    new RegExp(`(: |from )(${ids})(?=$|[",])`, "g"),
  ];
  return (text) =>
    withoutPlannerTalk(
      text
        .replace(aim, (_, lead: string, id: string, at: number) =>
          // "Answer you: you" says it twice.
          text.slice(0, at).endsWith(` ${id}`) ? "" : lead + names.get(id)!,
        )
        .replace(
          fact,
          (_, id: string, own: string, isFalse?: string) =>
            `${names.get(id)} ${isFalse ? "not " : ""}to be ${own}`,
        ),
    );
}

function withoutPlannerTalk(text: string): string {
  return PLANNER_TALK.reduce((words, [pattern, plain]) => words.replace(pattern, plain), text);
}
