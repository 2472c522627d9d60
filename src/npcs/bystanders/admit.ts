import { checkFields, checkNumber, checkObject, checkUniqueIds } from "../../core/checks.js";
import { quote, refuseUnknown, within } from "../../core/input-error.js";
import { resolveOptions } from "../../core/options.js";
import { copyData } from "../../core/plain-data.js";
import { copyPoint, type Point, wrapAngle } from "../../core/point.js";
import { createRandom, randomBetween, randomFloat, randomIndex } from "../../core/random.js";
import { createBehaviorState } from "../../decide/behavior.js";
import { createLadder } from "../../sense/alert-ladder.js";
import { moveBody } from "../../space/paths/body.js";
import { freeId } from "../free-id.js";
import { standingAt } from "../movement/mover.js";
import { checkFooting, checkKeys } from "../movement/placing.js";
import type { Gathering } from "./context.js";
import { BYSTANDER_OPTIONS, type BystanderOptions } from "./options.js";
import type { BystanderState } from "./state.js";

/** What is left out of its facing, temperament and needs is drawn at random. */
export interface BystanderSpec<Data = unknown> extends Partial<BystanderOptions> {
  /** By default "bystander-1", "bystander-2" and so on. */
  readonly id?: string;
  readonly position: Point;
  readonly facing?: number;
  /** One of those that the responses give weights for: "bold", "skittish" or "meek", in the usual ones. */
  readonly temperament?: string;
  /** Each from 0 to 1. */
  readonly needs?: Readonly<Record<string, number>>;
  /** The names of the keys that it carries. */
  readonly keys?: readonly string[];
  readonly data?: Data;
}

const FIELDS = ["id", "position", "facing", "temperament", "needs", "keys", "data"];

/** Checks a bystander's description and makes its state, changing nothing. `name` is what errors call it. */
export function admit<Data>(
  { grid, state, tree }: Gathering<Data>,
  spec: BystanderSpec<Data>,
  name: string,
  reservedIds: readonly unknown[],
): BystanderState<Data> {
  checkObject(name, spec);
  checkFields(`option of ${name}`, spec, [...FIELDS, ...Object.keys(BYSTANDER_OPTIONS)]);
  const { id = freeId("bystander", state.admitted, state.bystanders, reservedIds), ...described } = spec;
  checkUniqueIds("bystander", [...state.bystanders, { id }]);
  const random = createRandom(state.seed, `bystander ${id}`);
  const { temperaments, needs: needNames } = state.traits;
  const drawn = {
    facing: randomBetween(random, -Math.PI, Math.PI),
    temperament: randomIndex(random, temperaments.length),
  };
  const {
    position,
    facing = drawn.facing,
    temperament = temperaments[drawn.temperament],
    needs = {},
    keys = [],
    data,
    ...own
  } = described;

  checkFooting(grid, `${name}.position`, position);
  checkNumber(`${name}.facing`, facing);
  if (!temperaments.includes(temperament))
    within(name, () => refuseUnknown("temperament", temperament, temperaments));
  checkObject(`${name}.needs`, needs);
  checkFields(`need of ${name}:`, needs, needNames);
  for (const [need, level] of Object.entries(needs))
    checkNumber(`Need ${quote(need)} of ${name}`, level, 0, 1);
  checkKeys(grid, `${name}.keys`, keys);
  const options = resolveOptions(BYSTANDER_OPTIONS, own, state.bystanderOptions);

  return {
    id,
    serial: state.admitted,
    options,
    keys: [...keys],
    temperament,
    random,
    data: copyData(data as Data, `${name}.data`),
    sees: [],
    ladder: createLadder(),
    noticed: [],
    alert: "unaware",
    helpedAt: -Infinity,
    calledAt: -Infinity,
    behavior: createBehaviorState(tree, randomIndex(random, 1 << 30)),
    needs: { ...Object.fromEntries(needNames.map((need) => [need, randomFloat(random)])), ...needs },
    shunned: [],
    activity: null,
    isHurried: false,
    isWilling: false,
    conversation: null,
    goal: null,
    focus: null,
    headway: { from: copyPoint(position), since: 0, lastAt: -Infinity },
    saying: null,
    animation: null,
    ...standingAt({
      position: moveBody(grid, copyPoint(position), { x: 0, y: 0 }, options.radius),
      facing: wrapAngle(facing),
    }),
  };
}
