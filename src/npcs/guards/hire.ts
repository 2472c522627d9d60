import { checkFields, checkNumber, checkObject, checkUniqueIds } from "../../core/checks.js";
import { refuseUnknown, within } from "../../core/input-error.js";
import { nearMissIn } from "../../core/near-miss.js";
import { resolveOptions } from "../../core/options.js";
import { copyData } from "../../core/plain-data.js";
import { copyPoint, type Point, wrapAngle } from "../../core/point.js";
import { createRandom, randomIndex } from "../../core/random.js";
import { createBehaviorState } from "../../decide/behavior.js";
import { createMeter } from "../../sense/awareness.js";
import { createFear } from "../../sense/fear.js";
import { moveBody } from "../../space/paths/body.js";
import { splineRoute } from "../../space/paths/spline-route.js";
import { freeId } from "../free-id.js";
import { standingAt } from "../movement/mover.js";
import { checkFooting, checkKeys } from "../movement/placing.js";
import { restingState } from "./behaviors/in-state.js";
import { createKnowledge } from "./beliefs/knowledge.js";
import type { Team } from "./context.js";
import { GUARD_OPTIONS, type GuardOptions } from "./options.js";
import type { GuardState } from "./state.js";

export interface GuardSpec<Data = unknown> extends Partial<GuardOptions> {
  /** By default "guard-1", "guard-2" and so on. */
  readonly id?: string;
  readonly position: Point;
  readonly facing?: number;
  /** Points to walk round, in a loop. With none, the guard holds its position and facing as a post. */
  readonly route?: readonly Point[];
  /** The names of the keys that it carries. */
  readonly keys?: readonly string[];
  readonly data?: Data;
}

const GUARD_FIELDS = ["id", "position", "facing", "route", "keys", "data"];

/** Checks a guard's description and makes its state, changing nothing. `name` is what errors call it. */
export function hire<Data>(
  team: Team<Data>,
  spec: GuardSpec<Data>,
  name: string,
  reservedIds: readonly unknown[] = [],
): GuardState<Data> {
  const { grid, state } = team;
  checkObject(name, spec);
  checkFields(`option of ${name}`, spec, [...GUARD_FIELDS, ...Object.keys(GUARD_OPTIONS)]);
  const {
    id = freeId("guard", state.hired, state.guards, reservedIds),
    position: given,
    facing: turn = 0,
    route = [],
    keys = [],
    data,
    ...own
  } = spec;
  checkUniqueIds("guard", [...state.guards, { id }]);
  checkFooting(grid, `${name}.position`, given);
  checkNumber(`${name}.facing`, turn);
  checkKeys(grid, `${name}.keys`, keys);
  // Copied, as a save would copy it, so that guards who were given one object do not share it.
  const ownData = copyData(data as Data, `${name}.data`);
  const options = resolveOptions(GUARD_OPTIONS, own, state.guardOptions);
  const { radius, opensDoors } = options;
  const stops = within(name, () => splineRoute(grid, route, { radius, opensDoors, keys }));
  route.forEach((point, i) => {
    // A marker or a sprite may have a `wait` or a `facing` of its own, but a misspelt one was meant for the guard.
    const miss = nearMissIn(point, ["wait", "facing"]);
    if (miss) refuseUnknown(`field of ${name}.route[${i}]`, miss.key, ["x", "y"]);
  });

  const position = moveBody(grid, copyPoint(given), { x: 0, y: 0 }, radius);
  const facing = wrapAngle(turn);
  const random = createRandom(state.seed, `guard ${id}`);
  const knowledge = state.options.sharedBelief ? null : createKnowledge(state.options.forewarned);
  return {
    id,
    serial: state.hired,
    options,
    keys: [...keys],
    post: { position: stops.length === 1 ? copyPoint(stops[0]) : position, facing },
    route: stops,
    random,
    data: ownData,
    suspended: false,
    sees: [],
    contacts: [],
    unease: createMeter(),
    fear: createFear(),
    isHunting: false,
    alert: (knowledge ?? state.knowledge).ladder.level,
    heardAt: -Infinity,
    pondered: null,
    lookingInto: null,
    knowledge,
    lead: null,
    behavior: createBehaviorState(team.tree, randomIndex(random, 1 << 30)),
    state: restingState(team.tree),
    claim: null,
    stations: [],
    calledAt: -Infinity,
    ...standingAt({ position, facing }),
  };
}
