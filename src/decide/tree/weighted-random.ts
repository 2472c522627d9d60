import { checkNumber } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { randomWeighted } from "../../core/random.js";
import { type Behavior, randomOf, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/** A weight and a child, for `weightedRandom`. The weight may be a function of the context. */
export type Weighted<Context> = readonly [
  weight: number | ((context: Context) => number),
  child: Behavior<Context>,
];

/** Draws one child by weight and ends as that child does. It fails if every weight is zero. */
export function weightedRandom<Context>(...choices: Weighted<Context>[]): Behavior<Context> {
  const children = choices.map((choice, i) =>
    Array.isArray(choice)
      ? choice[1]
      : refuse(`Choice ${i + 1} of a weighted random`, "a pair [weight, behavior]", choice),
  );
  // Its one slot is the index of the running child, plus one.
  const { shape, offsets } = layOut("weighted random", "", 1, children);
  const checked = (weight: number, i: number): number => {
    checkNumber(`Weight ${i + 1} of a weighted random`, weight, 0);
    return weight;
  };
  choices.forEach(([weight], i) => typeof weight === "function" || checked(weight, i));
  return behaviorOf(shape, {
    isCheck: false,
    tick(run, at) {
      const { slots } = run.state;
      if (slots[at] === 0) {
        const weights = choices.map(([weight], i) =>
          typeof weight === "function" ? checked(weight(run.context), i) : weight,
        );
        slots[at] = randomWeighted(randomOf(run), weights) + 1;
      }
      const drawn = (slots[at] as number) - 1;
      const status = drawn < 0 ? "failure" : tickChild(children[drawn], run, at + offsets[drawn]);
      if (status !== "running") slots[at] = 0;
      return status;
    },
    abort(run, at) {
      const drawn = (run.state.slots[at] as number) - 1;
      run.state.slots[at] = 0;
      if (drawn >= 0) children[drawn].abort(run, at + offsets[drawn]);
    },
  });
}
