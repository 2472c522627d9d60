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

/** What is left out is as at a first meeting. A type that is left out of `types` has no weight. */
export interface GivenHabits extends Partial<Omit<TargetHabits, "target" | "types">> {
  readonly target: string;
  readonly types?: Partial<PlayerTypes>;
}

const SHARES = ["hidingPlaces", "corners"] as const;
const FAVOURITES = ["favouriteHidingPlaces", "favouriteZones"] as const;
/** The limit on a count or a weight. */
const MOST = 1e9;
/** How far the types' sum may be from 1 by rounding. */
const ROUNDING = 1e-6;

/** A copy of what one agent has learnt. Without an id, each target's habits come from whoever has hunted it most. */
export function habitsOf(world: World, agentId?: string): TargetHabits[] {
  const engine = engineOf<Engine>("World", world, "habitsOf");
  const learners = agentId === undefined ? allKnowledge(engine) : [contextById(engine, agentId).knowledge];
  return copyData(mergeHabits(learners.map(({ habits }) => habits)));
}

/**
 * Replaces what the world's agents have learnt. Each takes the habits of the targets whose faction it hunts. Zones and
 * hiding places that the level lacks are dropped.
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

/** Makes every agent forget the habits of one target, or of all. */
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
