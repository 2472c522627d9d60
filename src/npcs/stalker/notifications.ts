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

/** A field that is left out keeps its value, without any rooms that have been removed. */
export interface HouseNews {
  readonly house?: House;
  readonly items?: readonly Spot[];
  readonly unlocked?: readonly string[];
}

/** The house was rewired or rooms were unlocked. The belief carries over. */
export function noteHouseChanged(stalker: Stalker, news: HouseNews): void {
  const engine = stalkerAtRest(stalker, "noteHouseChanged");
  checkNews(news, []);
  updateKnowledge(engine, news);
  restartIn(stalker, engine, engine.state.name);
}

/**
 * The player has died, and will wake in the starting room. Only now can a new player model be given,
 * since what was learnt about the player just now would be a hint as to where they are.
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

/** From now on it only wanders and flees, and may enter the starting room. The player may enter any. */
export function noteRitualDone(stalker: Stalker): void {
  const engine = stalkerAtRest(stalker, "noteRitualDone");
  engine.state.isRitualDone = true;
  updateKnowledge(engine, { unlocked: null });
  restartIn(stalker, engine, "fleeing");
}

/** Moves it to another spot and keeps its belief and state, as when an intruder takes its place. */
export function moveStalker(stalker: Stalker, spot: Spot): void {
  const engine = stalkerAtRest(stalker, "moveStalker");
  teleport(engine, resolveSpot(engine.tables.walkGraph, spot));
  restartIn(stalker, engine, engine.state.name);
}

/** Changes any of `STALKER_OPTIONS`, and returns the current value of each. */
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
