// One tree, as data from which each library's own is built. Its leaves do next to nothing, so the library is what is timed.

export interface Soldier {
  /** A bit for each thing that it can ask about. */
  facts: number;
  /** Ticks spent acting, and a hash of which action each was. */
  steps: number;
  trail: number;
}

export type Outline =
  | { readonly kind: "selector" | "sequence"; readonly children: readonly Outline[] }
  | { readonly kind: "condition"; readonly name: string; readonly holds: (soldier: Soldier) => boolean }
  | { readonly kind: "action"; readonly name: string; readonly isDone: (soldier: Soldier) => boolean };

export const FACTS = ["hurt", "hasMedkit", "seesEnemy", "inRange", "hasAmmo", "heardNoise", "isBrave"];
const DEEDS = ["heal", "flee", "shoot", "chase", "investigate", "patrol"];
const TICKS_PER_DEED = 8;

const selector = (...children: Outline[]): Outline => ({ kind: "selector", children });
const sequence = (...children: Outline[]): Outline => ({ kind: "sequence", children });

export const SOLDIER = selector(
  sequence(ask("hurt"), selector(sequence(ask("hasMedkit"), act("heal")), act("flee"))),
  sequence(ask("seesEnemy"), selector(sequence(ask("inRange"), ask("hasAmmo"), act("shoot")), act("chase"))),
  sequence(ask("heardNoise"), ask("isBrave"), act("investigate")),
  act("patrol"),
);

export function nodesOf(node: Outline): Outline[] {
  return [node, ...("children" in node ? node.children.flatMap(nodesOf) : [])];
}

function ask(name: string): Outline {
  const bit = 1 << FACTS.indexOf(name);
  return { kind: "condition", name, holds: ({ facts }) => (facts & bit) !== 0 };
}

function act(name: string): Outline {
  const deed = DEEDS.indexOf(name) + 1;
  return {
    kind: "action",
    name,
    isDone(soldier) {
      soldier.trail = (31 * soldier.trail + deed) & 0xffffff;
      return ++soldier.steps % TICKS_PER_DEED === 0;
    },
  };
}
