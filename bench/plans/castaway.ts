// A castaway who wants a cooked meal and a roof. Some actions use things up, and some are of no help.
import type { Facts } from "earshot";

interface Deed {
  readonly name: string;
  readonly preconditions: Facts;
  readonly effects: Facts;
  readonly cost: number;
}

export interface Task {
  readonly actions: readonly Deed[];
  readonly state: Facts;
  readonly goal: Facts;
}

export const CASTAWAY: Task = {
  state: {},
  goal: { fed: true, sheltered: true },
  actions: [
    deed("pick up a stick", 1, "", "stick"),
    deed("pick up a stone", 1, "", "stone"),
    deed("pull a vine", 2, "", "vine"),
    deed("gather leaves", 1, "", "leaves"),
    deed("dig for bait", 2, "stick", "bait"),
    deed("dig clay", 3, "stick", "clay"),
    deed("make an axe", 3, "stick stone", "axe", "stick stone"),
    deed("make a spear", 2, "stick axe", "spear", "stick"),
    deed("make a rod", 3, "stick vine", "rod", "stick vine"),
    deed("fell a tree", 4, "axe", "logs"),
    deed("drag driftwood", 12, "", "logs"),
    deed("light a fire", 2, "logs", "fire", "logs"),
    deed("spear a fish", 3, "spear", "fish"),
    deed("angle", 4, "rod bait", "fish", "bait"),
    deed("cook and eat", 2, "fish fire", "fed", "fish"),
    deed("build a hut", 6, "logs", "sheltered", "logs"),
    deed("fire a pot", 4, "clay fire", "pot", "clay"),
    deed("fetch water", 2, "pot", "water"),
    deed("make a bed", 2, "leaves", "bed", "leaves"),
    deed("send up smoke", 1, "fire leaves", "signalled", "leaves"),
  ],
};

function deed(name: string, cost: number, needs: string, gives: string, usesUp = ""): Deed {
  const facts = (names: string, value: boolean): Facts =>
    Object.fromEntries((names.match(/\w+/g) ?? []).map((fact) => [fact, value]));
  return {
    name,
    cost,
    preconditions: facts(needs, true),
    effects: { ...facts(usesUp, false), ...facts(gives, true) },
  };
}
