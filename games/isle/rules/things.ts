// The truth, as the companion is given it. What it makes of that is up to its senses.
import type { Thing } from "earshot";
import { timeOf } from "../../clock.js";
import type { World } from "../state.js";
import { isGreen } from "./groves.js";
import { isAbroad } from "./shades.js";

/** A call carries over the whole island. In cells. */
const CALL_RANGE = 40;

export function thingsIn({ island, settings, state }: World): Thing[] {
  const time = timeOf(state);
  const calling = time < state.player.callingUntil;
  const things: Thing[] = [
    {
      id: "you",
      kind: "you",
      position: state.player.position,
      facts: { calling },
      heardWithin: calling ? CALL_RANGE : 0,
    },
  ];
  const add = (kind: string, { id, position }: Omit<Thing, "kind">, facts?: Thing["facts"]): void =>
    void things.push({ id, kind, position, facts, heardWithin: 0 });
  for (const pond of island.ponds) add("pond", pond);
  for (const nest of island.nests) add("nest", nest);
  for (const grove of state.groves)
    add("grove", grove, { cleared: grove.thorns === 0, green: isGreen(grove) });
  for (const tree of state.trees) add("tree", tree, { ripe: tree.ripeAt <= time });
  for (const shell of state.shells) add("shell", shell, { sniffed: shell.isSniffed });
  for (const food of state.food) if (food.landsAt <= time) add(food.kind, food);
  for (const shade of state.shades) if (isAbroad(shade, time) && !settings.harmless) add("shade", shade);
  return things;
}
