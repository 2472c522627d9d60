// Opens version 1 of a crowd's save.
import { outlineBehavior } from "../../decide/behavior.js";
import type { Ladder } from "../../sense/alert-ladder.js";
import type { Grid } from "../../space/grid/grid.js";
import { type FirstAgent, type FirstSave, upgradeFirstVersion } from "../../world/index.js";
import { bystanderTree } from "./behaviors/bystander-tree.js";
import { readProgramme } from "./read-programme.js";
import { type BystanderMemory, type Seat, stateOf, UNTROUBLED, type Venue } from "./state.js";

interface CrowdSave extends Pick<FirstSave, "level" | "functions" | "inbox"> {
  readonly crowd: Omit<FirstSave, "events"> &
    Omit<Venue, "seats" | "dealt"> & {
      readonly bystanderOptions: FirstSave["options"];
      readonly seats: readonly HeldSeat[];
      readonly bystanders: readonly Bystander[];
      readonly admitted: number;
      readonly events: readonly {
        readonly type: string;
        readonly bystander: string;
        readonly time: number;
      }[];
    };
}

interface HeldSeat extends Seat {
  readonly holder: string | null;
}

interface Bystander
  extends
    FirstAgent,
    Omit<BystanderMemory, "seats" | "about" | "cause" | "isLeading" | keyof typeof UNTROUBLED> {
  readonly alert: Ladder["level"];
  readonly ladder: Ladder;
  readonly helpedAt: number;
  readonly conversation: { readonly partner: string; readonly isLeading: boolean } | null;
}

export function upgradeFirstCrowd(grid: Grid, { level, functions, crowd, inbox }: CrowdSave): unknown {
  const programme = readProgramme(crowd.programme);
  const seats = crowd.seats.map(({ place, position }) => ({ place, position }));
  return upgradeFirstVersion(grid, {
    ...crowd,
    level,
    functions,
    inbox,
    kind: "bystander",
    parts: ["body", "sight", "hearing", "ladder"],
    faction: { reports: ["player"], sharedBelief: true },
    // Version 1 saved no outline. Its slots are checked against today's tree, which has the same layout.
    tree: outlineBehavior(bystanderTree(programme)),
    outline: programme,
    common: { programme, traits: crowd.traits, seats, dealt: [] },
    options: { ...crowd.bystanderOptions, ...crowd.options },
    spawned: crowd.admitted,
    agents: crowd.bystanders.map((bystander) => upgradeBystander(bystander, crowd.seats)),
    events: crowd.events.map(({ bystander, ...event }) => ({ ...event, agent: bystander })),
  });
}

function upgradeBystander(old: Bystander, seats: readonly HeldSeat[]): FirstAgent {
  const { ladder, helpedAt, conversation, temperament, needs, shunned, activity, ...rest } = old;
  const { isHurried, isWilling, goal, focus, headway, saying, animation, ...body } = rest;
  const memory: BystanderMemory = {
    ...UNTROUBLED,
    temperament,
    needs,
    shunned,
    isWilling,
    goal,
    headway,
    activity,
    seats: seats.flatMap(({ holder }, seat) => (holder === old.id ? seat : [])),
    isHurried,
    about: isHurried ? "player" : null,
    cause: isHurried ? "reported" : null,
    isLeading: conversation?.isLeading ?? false,
    focus,
    saying,
    animation,
  };
  const partner = conversation?.partner ?? null;
  const state = stateOf({ agent: { memory, partner, alert: old.alert } });
  return { ...body, memory, partner, state, knowledge: { ladder, helpedAt } };
}
