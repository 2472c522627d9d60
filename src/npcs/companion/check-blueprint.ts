import {
  checkChoice,
  checkFields,
  checkFunction,
  checkNumber,
  checkObject,
  checkText,
} from "../../core/checks.js";
import { InputError, quote, refuse, refuseUnknown } from "../../core/input-error.js";
import { checkBehavior } from "../../decide/behavior.js";
import { checkFacts, type Facts } from "../../decide/planning/planner.js";
import {
  type Affordances,
  type Blueprint,
  type CompanionAction,
  type CompanionGoal,
  IT,
  LEAST_REACH,
  LONGEST_REACH,
} from "./blueprint.js";

const ACTION_FIELDS = [
  "requires",
  "effects",
  "changes",
  "yields",
  "seconds",
  "reach",
  "pace",
  "committed",
  "cost",
  "place",
];

export function checkBlueprint(blueprint: Blueprint): void {
  checkObject("A companion's definition", blueprint);
  checkFields("field of the definition", blueprint, [
    "needs",
    "kinds",
    "actions",
    "goals",
    "idle",
    "cutoff",
    "maxNodes",
  ]);
  const { needs = {}, kinds, idle, maxNodes = 1 } = blueprint;
  for (const [name, need] of entriesOf("need", needs)) {
    checkFields(`field of need ${quote(name)}`, need, ["start", "growth"]);
    const { start = 0, growth = 0 } = need;
    checkNumber(`The start of need ${quote(name)}`, start, 0, 1);
    if (typeof growth !== "function") checkNumber(`The growth of need ${quote(name)}`, growth);
  }
  for (const [name, kind] of entriesOf("kind", kinds)) {
    checkFields(`field of kind ${quote(name)}`, kind, ["actions", "goals", "forgetSeconds"]);
    checkNumber(`The forgetSeconds of kind ${quote(name)}`, kind.forgetSeconds ?? 0, 0);
    checkAffordances(blueprint, kind, name);
  }
  checkAffordances(blueprint, blueprint, null);
  checkNumber("maxNodes", maxNodes, 1);
  if (idle !== undefined) checkBehavior("idle", idle);
}

/** The names of all actions, each once. */
export function verbsOf(blueprint: Blueprint): string[] {
  const owners = [blueprint, ...Object.values(blueprint.kinds)];
  return [...new Set(owners.flatMap(({ actions = {} }) => Object.keys(actions)))];
}

function checkAffordances<It>(
  blueprint: Blueprint,
  { actions = {}, goals = {} }: Affordances<It>,
  kind: string | null,
): void {
  const owner = kind === null ? "" : ` of ${quote(kind)}`;
  for (const [name, action] of entriesOf("action", actions))
    checkAction(blueprint, action, `action ${quote(name)}${owner}`, kind !== null);
  const verbs = kind === null ? verbsOf(blueprint) : Object.keys(actions);
  for (const [name, goal] of entriesOf("goal", goals))
    checkGoal(goal, `goal ${quote(name)}${owner}`, verbs, kind !== null);
}

function checkAction<It>(
  { needs = {}, kinds }: Blueprint,
  action: CompanionAction<It>,
  name: string,
  hasThing: boolean,
): void {
  checkFields(`field of ${name}`, action, ACTION_FIELDS);
  const { requires = {}, effects = {}, changes = {}, yields, place } = action;
  const { seconds = 0, reach = 1, pace = 1, committed = false, cost = 0 } = action;
  checkOwnFacts(`The requires of ${name}`, requires, hasThing);
  checkOwnFacts(`The effects of ${name}`, effects, hasThing);
  checkObject(`The changes of ${name}`, changes);
  checkFields(`need in the changes of ${name}:`, changes, Object.keys(needs));
  for (const need in changes) checkNumber(`The change to ${quote(need)} by ${name}`, changes[need], -1, 1);
  checkNumber(`The seconds of ${name}`, seconds, 0);
  checkNumber(`The reach of ${name}`, reach, LEAST_REACH, LONGEST_REACH);
  checkNumber(`The pace of ${name}`, pace, 0.01, 10);
  checkChoice(`The committed of ${name}`, committed, [true, false]);
  if (typeof cost !== "function" && cost !== Infinity) checkNumber(`The cost of ${name}`, cost, 0);
  if (place !== undefined) checkFunction(`The place of ${name}`, place);
  if (yields === undefined) return;
  if (!hasThing) throw new InputError(`The ${name} has no thing to yield beside. Move it to a kind.`);
  if (!Object.hasOwn(kinds, yields)) refuseUnknown(`kind yielded by ${name}:`, yields, Object.keys(kinds));
}

function checkGoal<It>(
  goal: CompanionGoal<It>,
  name: string,
  verbs: readonly string[],
  hasThing: boolean,
): void {
  checkFields(`field of ${name}`, goal, ["does", "wants", "score", "rank", "group"]);
  const { does, wants = {}, score, rank = 0, group } = goal;
  checkOwnFacts(`The wants of ${name}`, wants, hasThing);
  if (does === undefined && Object.keys(wants).length === 0)
    throw new InputError(`The ${name} asks for nothing. Give it "does" or "wants".`);
  if (does !== undefined && !verbs.includes(does)) refuseUnknown(`action for ${name}:`, does, verbs);
  if (typeof score !== "function") checkNumber(`The score of ${name}`, score);
  checkNumber(`The rank of ${name}`, rank);
  if (group !== undefined) checkText(`The group of ${name}`, group);
}

export function checkOwnFacts(name: string, facts: Facts, hasThing: boolean): void {
  checkFacts(name, facts);
  for (const fact in facts) {
    if (fact.startsWith(IT) && !hasThing)
      throw new InputError(`${name} mention ${quote(fact)}, but there is no "it" outside a kind.`);
    checkName(`${name}: a fact's name`, fact.startsWith(IT) ? fact.slice(IT.length) : fact);
  }
}

function entriesOf<Entry>(what: string, named: Readonly<Record<string, Entry>>): [string, Entry][] {
  checkObject(`The ${what}s`, named);
  for (const [name, entry] of Object.entries(named)) {
    checkName(`The name of each ${what}`, name);
    checkObject(`The ${what} ${quote(name)}`, entry);
  }
  return Object.entries(named);
}

/** Those two marks join names to ids for the planner. */
function checkName(what: string, name: string): void {
  if (!/^[^.:]+$/.test(name)) refuse(what, 'some text without "." or ":"', name);
}
