// The calls by which a game changes a stalker between steps.
import type { PlayerModel } from "../../believe/rooms/player-model.js";
import { carryRoomBelief, roomBeliefAt, roomChances } from "../../believe/rooms/room-belief.js";
import { checkFields, checkObject } from "../../core/checks.js";
import { resolveOptions } from "../../core/options.js";
import { abortBehavior } from "../../decide/behavior.js";
import { forceState } from "../../decide/machine/machine.js";
import { checkHouse, type House, type Spot } from "../../space/rooms/house.js";
import { onlySearches } from "./context.js";
import { STALKER_OPTIONS, type StalkerTuning } from "./options.js";
import {
  furthestSpot,
  resolveSpot,
  type Stalker,
  stalkerAtRest,
  type StalkerEngine,
  updateView,
} from "./stalker.js";
import type { Knowledge, StalkerStateName } from "./state.js";
import { buildTables, loadKnowledge } from "./tables.js";

/**
 * The changes to a house that you pass to `noteHouseChanged` or `noteKill`. A field that you leave out keeps its value,
 * apart from entries about rooms that no longer exist.
 */
export interface HouseNews {
  /** The whole house as it is now. */
  readonly house?: House;
  /** Where the items lie. Leave out an item that the player is carrying. */
  readonly items?: readonly Spot[];
  /** The ids of the rooms that are open to the player. */
  readonly unlocked?: readonly string[];
}

/**
 * Tells the stalker that doors, rooms or items have changed, or that rooms have been unlocked.
 *
 * The stalker keeps its belief about the rooms that remain. If its own room is gone, it moves to the room that is
 * furthest from the start.
 */
export function noteHouseChanged(stalker: Stalker, news: HouseNews): void {
  const engine = stalkerAtRest(stalker, "noteHouseChanged");
  checkNews(news, []);
  updateKnowledge(engine, news);
  restartIn(stalker, engine, engine.state.name);
}

/**
 * Tells the stalker that the player has died and will respawn in the starting room. Its hunger returns to 0.
 *
 * Only this function and `createStalker` take a player model. A model that was updated during a life would give the
 * stalker a hint about where the player is now.
 */
export function noteKill(
  stalker: Stalker,
  news: HouseNews & { readonly playerModel?: PlayerModel } = {},
): void {
  const engine = stalkerAtRest(stalker, "noteKill");
  checkNews(news, ["playerModel"]);
  updateKnowledge(engine, news);
  const { state, noises, tables } = engine;
  noises.length = 0;
  Object.assign(state, {
    hunger: 0,
    quarry: null,
    belief: roomBeliefAt(tables.tracker, state.lore.house.start),
  });
  restartIn(
    stalker,
    engine,
    state.isRitualDone ? "wandering" : onlySearches(state) ? "searching" : "stalking",
  );
}

/**
 * Tells the stalker that the player has completed the ritual. From now on, the stalker only wanders and flees.
 *
 * The stalker may now enter the starting room, and it assumes that every room is open to the player.
 */
export function noteRitualDone(stalker: Stalker): void {
  const engine = stalkerAtRest(stalker, "noteRitualDone");
  engine.state.isRitualDone = true;
  updateKnowledge(engine, { unlocked: null });
  restartIn(stalker, engine, "fleeing");
}

/**
 * Teleports the stalker to another spot, for example when another body takes its place. It keeps its belief and its
 * state, except that a pursuit goes back to stalking.
 */
export function moveStalker(stalker: Stalker, spot: Spot): void {
  const engine = stalkerAtRest(stalker, "moveStalker");
  teleport(engine, resolveSpot(engine.tables.walkGraph, spot));
  restartIn(stalker, engine, engine.state.name);
}

/** Changes any of a stalker's `STALKER_OPTIONS` between steps, and returns the current value of each. */
export function tuneStalker(stalker: Stalker, changes: Partial<StalkerTuning> = {}): StalkerTuning {
  const engine = stalkerAtRest(stalker, "tuneStalker");
  const { state } = engine;
  const tuned = resolveOptions(STALKER_OPTIONS, changes, state.options);
  if (Object.keys(changes).length === 0) return tuned;
  const options = Object.freeze({ ...state.options, ...tuned });
  engine.tables = buildTables(state.lore, options, state.isRitualDone);
  stalker.options = state.options = options;
  const isHunting = state.name === "stalking" || state.name === "pursuing";
  if (isHunting && onlySearches(state)) restartIn(stalker, engine, "searching");
  updateView(stalker, engine);
  return tuned;
}

function checkNews(news: HouseNews, extras: readonly string[]): void {
  checkObject("The news", news);
  checkFields("field of the news", news, ["house", "items", "unlocked", ...extras]);
}

function updateKnowledge(engine: StalkerEngine, news: Partial<Knowledge>): void {
  const { state } = engine;
  const { house = state.lore.house, playerModel = state.lore.playerModel } = news;
  checkHouse(house);
  const remains = (room: string): boolean => house.rooms.some(({ id }) => id === room);
  const {
    items = state.lore.items.filter(({ room }) => remains(room)),
    unlocked = state.lore.unlocked?.filter(remains) ?? null,
  } = news;
  const { lore, tables } = loadKnowledge(
    { house, playerModel, items, unlocked },
    state.options,
    state.isRitualDone,
  );
  const room = tables.walkGraph.roomsById.get(state.spot.room);
  const mustMove = !room || tables.walkGraph.avoid.includes(room.id);
  if (mustMove) teleport(engine, resolveSpot(tables.walkGraph, furthestSpot(tables.walkGraph)));
  else if (state.spot.x > room.width) teleport(engine, { room: room.id, x: room.width });
  if (!room?.doorways.some(({ door }) => door === state.passing?.door)) state.passing = null;
  const audible = engine.noises.filter(({ item }) => remains(item.spot.room));
  engine.noises.splice(0, Infinity, ...audible);
  engine.tables = tables;
  state.lore = lore;
  state.belief = carryRoomBelief(tables.tracker, state.belief);
}

function teleport({ state }: StalkerEngine, spot: Spot): void {
  Object.assign(state, { spot, before: spot.x, quarry: null, cameBy: null, passing: null });
}

/** Aborts the running behaviour, which may refer to a door that is gone, and enters the named state from its start. */
function restartIn(stalker: Stalker, engine: StalkerEngine, name: StalkerStateName): void {
  const { state, machine, tables } = engine;
  const chances = roomChances(tables.tracker, state.belief);
  abortBehavior(machine, state.behavior, {
    ...tables,
    state,
    chances,
    seesWantedItem: false,
    itemsPlaced: 0,
    trace: undefined,
  });
  // Pursuit needs the player in sight, which the next tick has yet to confirm.
  state.name = name === "pursuing" ? "stalking" : name;
  state.doorScores = [];
  state.suspect = null;
  forceState(machine, state.behavior, state.name);
  updateView(stalker, engine);
}
