// Putting right a door or a lamp. Both belong to the game, so the guard walks over, asks, and goes on whatever happens.
import { distance, type Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { isBlocked } from "../../../space/grid/cells.js";
import type { Light } from "../../../space/grid/fittings.js";
import { canTouch } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  bark,
  type BarkMeaning,
  type Chore,
  choreOf,
  claimChore,
  closeDoor,
  emit,
  endChore,
  lookAt,
  walkTo,
  zoneToSay,
} from "../../../world/index.js";
import { fallsShort, patrolSpeed } from "./on-patrol.js";

/** How a chore of one kind is done. */
interface Job {
  /** How near it goes, in cells beyond its own radius. */
  readonly reach: number;
  readonly says: BarkMeaning;
  /** In seconds after it gets there: when it asks the game, and when it stops waiting for the result. */
  readonly asksAfter: number;
  readonly leavesAfter: number;
  readonly ask: (context: AgentContext, chore: Chore) => void;
  /** Where it looks once it has asked. */
  readonly watch: (context: AgentContext, chore: Chore) => void;
}

/** If it cannot get nearer, as to a switch on a wall, it reaches this many cells beyond its radius. */
const LONGEST_REACH = 1.5;

export function shutDoor<Data>(): Behavior<AgentContext<Data>> {
  return choreBranch("it is the one to shut a door", "go and shut the door", "door", {
    reach: 1.1,
    says: "shut-door",
    asksAfter: 0,
    leavesAfter: 4,
    ask: (context, { ids }) => closeDoor(context, ids[0]),
    watch: (context, { position }) => lookAt(context, position),
  });
}

export function switchLamp<Data>(): Behavior<AgentContext<Data>> {
  return choreBranch("it is the one to see to a lamp", "go and work the switch", "light", {
    reach: 0.4,
    says: "work-switch",
    asksAfter: 0.6,
    leavesAfter: 2,
    ask(context, chore) {
      for (const { id, shouldBe } of lampsOf(context, chore))
        emit(context, `switch-${shouldBe}`, { light: id, position: chore.position });
    },
    watch: (context, chore) => lookAt(context, lampsOf(context, chore)[0].position),
  });
}

function canReach({ agent, grid }: AgentContext, place: Point): boolean {
  const isNear = distance(agent.position, place) <= agent.options.radius + LONGEST_REACH;
  return isNear && (isBlocked(grid, place) || canTouch(grid, agent.position, place));
}

function lampsOf({ grid }: AgentContext, { ids }: Chore): Light[] {
  return ids.map((id) => grid.lights[grid.lightIndex.get(id)!]);
}

/** It ends early, by its condition, as soon as the door or the lamp is seen to be right. */
function choreBranch<Data>(
  when: string,
  name: string,
  source: Chore["source"],
  job: Job,
): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const work = action<Context, { id: string; arrivedAt: number | null; hasAsked: boolean }>(name, {
    remembers: { id: "text", "arrivedAt?": "number", hasAsked: "flag" },
    start: () => ({ id: "", arrivedAt: null, hasAsked: false }),
    tick(context, visit) {
      const { agent, time } = context;
      const chore = choreOf(context, source)!;
      const { position, ids } = chore;
      if (!ids.includes(visit.id)) {
        Object.assign(visit, { id: ids[0], arrivedAt: null, hasAsked: false });
        bark(context, job.says, { zone: zoneToSay(context, position) });
      }
      claimChore(context, chore);
      if (visit.arrivedAt === null) {
        const { radius } = agent.options;
        const status = walkTo(context, position, { speed: patrolSpeed(agent), within: radius + job.reach });
        if (status === "running" && !fallsShort(agent, position, radius + LONGEST_REACH)) return "running";
        if (!canReach(context, position)) {
          endChore(context, chore, "barred");
          return "failure";
        }
        visit.arrivedAt = time;
      }
      if (!visit.hasAsked && time >= visit.arrivedAt + job.asksAfter) {
        visit.hasAsked = true;
        job.ask(context, chore);
      }
      if (visit.hasAsked) job.watch(context, chore);
      else lookAt(context, position);
      if (time < visit.arrivedAt + job.leavesAfter) return "running";
      endChore(context, chore, "asked");
      return "success";
    },
  });
  return guard<Context>(when, (context) => choreOf(context, source) !== null, work);
}
