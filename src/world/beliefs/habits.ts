// How a game reads, carries over and clears what agents have learnt of their targets.
import {
  type Favourite,
  MOST_FAVOURITES,
  mostFound,
  type PlayerTypes,
  USUAL_HABITS,
} from "../../believe/habits/habits.js";
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkUniqueIds,
  checkWholeNumber,
} from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { allOf, between, type Shape, wholeBetween } from "../../core/shape.js";
import { engineOf } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { zonesOf } from "../../space/zones/zones.js";
import { contextById, type Engine, idleEngine } from "../engine.js";
import { PLAYER } from "../factions.js";
import type { Knowledge, TargetHabits } from "../state.js";
import type { World } from "../world.js";
import { MOST_TARGETS } from "./learning.js";

/**
 * One target's habits, for `setHabits`. Only `target` is required, and `faction` is "player" by default.
 *
 * Any habit that you leave out has its value for a first meeting: `hidingPlaces` 0.2, `corners` 0.85, no favourites,
 * and `types` of `hider` 0.8, `wanderer` 0.05 and `evader` 0.15.
 */
export interface GivenHabits extends Partial<Omit<TargetHabits, "target" | "types">> {
  /** The id of the target. */
  readonly target: string;
  /** The weights of the player types, which are scaled to sum to 1. A type that you leave out has no weight. */
  readonly types?: Partial<PlayerTypes>;
}

const SHARES = ["hidingPlaces", "corners"] as const;
const FAVOURITES = ["favouriteHidingPlaces", "favouriteZones"] as const;
/** The limit on a count or a weight. */
const MOST = 1e9;
/** How far the types' sum may be from 1 by rounding. */
const ROUNDING = 1e-6;

/**
 * Returns a copy of what the agents of a world or a squad have learnt about each target's habits, as JSON data. With an
 * `agentId`, it gives that agent's habits. Without one, each entry comes from whoever has hunted that target most.
 *
 * Agents learn only from what they sense, when they find a lost target again or give up a search for it. They learn
 * whether it keeps still, wanders or evades, whether it uses hiding places and corners, and its favourite places.
 *
 * - A find moves each habit 45% of the way to what it showed, and a failed search 27%, so old evidence fades.
 * - A search goes 40% by what was learnt and 60% by the habits of a first meeting, so a player who changes tactics is
 *   still found. The option `learning` scales the 40%. At 0, agents keep their habits but neither add to nor use them.
 * - Agents keep the latest 16 targets, each with up to 8 favourite hiding places and 8 favourite zones. A search for
 *   somebody unknown uses the latest target of that faction.
 * - Habits are shared along with a belief, are saved, and outlast `forgetTarget`. The inspector shows them, and a trace
 *   has them as `believed` notes of the part `habits`.
 */
export function habitsOf(world: World, agentId?: string): TargetHabits[] {
  const engine = engineOf<Engine>("World", world, "habitsOf");
  const learners = agentId === undefined ? allKnowledge(engine) : [contextById(engine, agentId).knowledge];
  return copyData(mergeHabits(learners.map(({ habits }) => habits)));
}

/**
 * Replaces the learnt habits of every agent that is now in a world or a squad. Pass it the result of `habitsOf` to
 * carry habits to the next level. Each agent takes the entries whose `faction` it hunts.
 *
 * Favourite zones and hiding places that the level lacks are dropped. A place with the same id counts as the same
 * place, so leave out the favourites if your levels reuse ids.
 */
export function setHabits(world: World, habits: readonly GivenHabits[]): void {
  const { grid, state, contexts } = idleEngine(world, "setHabits");
  checkList("habits", habits);
  const given = habits.map((each, i) => fitHabits(grid, readHabits(`habits[${i}]`, each)));
  checkUniqueIds(
    "target",
    given.map(({ target }) => ({ id: target })),
  );
  const give = (knowledge: Knowledge, hunts: readonly string[]): void => {
    knowledge.habits = given.filter(({ faction }) => hunts.includes(faction)).slice(0, MOST_TARGETS);
  };
  for (const { knowledge, hunts } of state.factions) if (knowledge) give(knowledge, hunts);
  for (const { agent, archetype } of contexts)
    if (agent.knowledge && archetype.has.belief) give(agent.knowledge, archetype.faction.hunts);
}

/**
 * Makes every agent of a world or a squad forget the learnt habits of one target, or of all targets if you name none.
 */
export function clearHabits(world: World, target?: string): void {
  const engine = idleEngine(world, "clearHabits");
  if (target !== undefined) checkText("The target's id", target);
  for (const knowledge of allKnowledge(engine))
    knowledge.habits = knowledge.habits.filter((known) => known.target !== (target ?? known.target));
}

/** One entry for each target: that with the most hunts behind it. */
export function mergeHabits(lists: readonly (readonly TargetHabits[])[]): TargetHabits[] {
  const best = new Map<string, TargetHabits>();
  for (const known of lists.flat())
    if (known.hunts > (best.get(known.target)?.hunts ?? -1)) best.set(known.target, known);
  return [...best.values()].slice(0, MOST_TARGETS);
}

/** Drops the favourites that are not in this level. */
export function fitHabits(grid: Grid, habits: TargetHabits): TargetHabits {
  const among = (places: readonly { readonly id: string }[], favourites: readonly Favourite[]): Favourite[] =>
    mostFound(favourites.filter(({ id }) => places.some((place) => place.id === id)));
  return {
    ...habits,
    favouriteHidingPlaces: among(grid.hidingPlaces, habits.favouriteHidingPlaces),
    favouriteZones: among(zonesOf(grid), habits.favouriteZones),
  };
}

/** What a knowledge's saved habits must be. */
export function habitsShape(faction: Shape): Shape {
  const favourites: Shape = [{ id: "id", finds: between(0, MOST) }, MOST_FAVOURITES];
  const entry = {
    target: "id",
    faction,
    hunts: wholeBetween(0, Number.MAX_SAFE_INTEGER),
    types: allOf({ hider: "share", wanderer: "share", evader: "share" }, isWhole),
    ...Object.fromEntries(SHARES.map((name) => [name, "share"])),
    ...Object.fromEntries(FAVOURITES.map((name) => [name, favourites])),
  };
  return [entry, MOST_TARGETS];
}

function allKnowledge({ state: { factions, agents } }: Engine): Knowledge[] {
  return [...factions, ...agents].flatMap(({ knowledge }) => knowledge ?? []);
}

function readHabits(name: string, given: GivenHabits): TargetHabits {
  checkObject(name, given);
  checkFields("habit", given, ["target", "faction", "hunts", ...Object.keys(USUAL_HABITS)]);
  const { target, faction = PLAYER, hunts = 0, types = USUAL_HABITS.types } = given;
  checkText(`${name}.target`, target);
  checkText(`${name}.faction`, faction);
  checkWholeNumber(`${name}.hunts`, hunts, 0, MOST);
  const habits = { target, faction, hunts, ...USUAL_HABITS, types: readTypes(`${name}.types`, types) };
  for (const field of SHARES) {
    if (given[field] !== undefined) habits[field] = given[field];
    checkNumber(`${name}.${field}`, habits[field], 0, 1);
  }
  for (const field of FAVOURITES) habits[field] = readFavourites(`${name}.${field}`, given[field]);
  return habits;
}

/** Weights that do not sum to 1 are scaled until they do. */
function readTypes(name: string, given: Partial<PlayerTypes>): PlayerTypes {
  checkObject(name, given);
  checkFields("player type", given, Object.keys(USUAL_HABITS.types));
  const { hider = 0, wanderer = 0, evader = 0 } = given;
  const types = { hider, wanderer, evader };
  for (const [type, weight] of Object.entries(types)) checkNumber(`${name}.${type}`, weight, 0, MOST);
  const sum = hider + wanderer + evader;
  if (sum === 0) throw new InputError(`${name} has no weight. Give hider, wanderer or evader more than 0.`);
  const isKept = isWhole(types) && Math.max(hider, wanderer, evader) <= 1;
  return isKept ? types : { hider: hider / sum, wanderer: wanderer / sum, evader: evader / sum };
}

function isWhole({ hider, wanderer, evader }: PlayerTypes): boolean {
  return Math.abs(hider + wanderer + evader - 1) < ROUNDING;
}

function readFavourites(name: string, given: readonly Favourite[] = []): Favourite[] {
  checkList(name, given);
  const favourites = given.map((favourite, i) => {
    checkObject(`${name}[${i}]`, favourite);
    checkFields("field of a favourite", favourite, ["id", "finds"]);
    const { id, finds } = favourite;
    checkText(`${name}[${i}].id`, id);
    checkNumber(`${name}[${i}].finds`, finds, 0, MOST);
    return { id, finds };
  });
  checkUniqueIds("favourite", favourites);
  return favourites;
}
