// What the game tells a stalker between steps.
import type { PlayerModel } from "../../believe/rooms/player-model.js";
import { carryRoomBelief, roomBeliefAt, roomChances } from "../../believe/rooms/room-belief.js";
import { checkFields, checkObject } from "../../core/checks.js";
import { abortBehavior } from "../../decide/behavior.js";
import { forceState } from "../../decide/machine/machine.js";
import { checkHouse, type House, type Spot } from "../../space/rooms/house.js";
import { checkAtRest } from "../at-rest.js";
import { checkedSpot, furthestSpot } from "./spots.js";
import { type Stalker, updateView } from "./stalker.js";
import type { Lore, StalkerStateName } from "./state.js";
import { onlySearches } from "./suspicion.js";
import { learn } from "./tables.js";

/** What is left out stays as it was, but for any rooms that have gone. */
export interface HouseNews {
  readonly house?: House;
  readonly items?: readonly Spot[];
  readonly unlocked?: readonly string[];
}

/** The house was rewired or rooms were unlocked. The belief carries over. */
export function noteHouseChanged(stalker: Stalker, news: HouseNews): void {
  checkAtRest("Stalker", stalker, "noteHouseChanged");
  checkNews(news, []);
  relearn(stalker, news);
  carryOn(stalker, stalker.inner.state.name);
}

/**
 * The player has died, and will wake in the starting room. Only now can a new player model be given,
 * since what was learnt about the player just now would be a hint as to where they are.
 */
export function noteKill(
  stalker: Stalker,
  news: HouseNews & { readonly playerModel?: PlayerModel } = {},
): void {
  checkAtRest("Stalker", stalker, "noteKill");
  checkNews(news, ["playerModel"]);
  relearn(stalker, news);
  const { state, noises, tables } = stalker.inner;
  noises.length = 0;
  Object.assign(state, {
    hunger: 0,
    quarry: null,
    belief: roomBeliefAt(tables.tracker, state.lore.house.start),
  });
  carryOn(stalker, state.isRitualDone ? "wandering" : onlySearches(state) ? "searching" : "stalking");
}

/** From now on it only wanders and flees, and may enter the starting room. The player may enter any. */
export function noteRitualDone(stalker: Stalker): void {
  checkAtRest("Stalker", stalker, "noteRitualDone");
  stalker.inner.state.isRitualDone = true;
  relearn(stalker, { unlocked: null });
  carryOn(stalker, "fleeing");
}

/** Puts it somewhere else with the same mind, as when an intruder takes its place. */
export function moveStalker(stalker: Stalker, spot: Spot): void {
  checkAtRest("Stalker", stalker, "moveStalker");
  place(stalker, checkedSpot(stalker.inner.tables.ways, spot));
  carryOn(stalker, stalker.inner.state.name);
}

function checkNews(news: HouseNews, extras: readonly string[]): void {
  checkObject("The news", news);
  checkFields("field of the news", news, ["house", "items", "unlocked", ...extras]);
}

function relearn(stalker: Stalker, news: Partial<Lore>): void {
  const { inner } = stalker;
  const { state } = inner;
  const { house = state.lore.house, playerModel = state.lore.playerModel } = news;
  checkHouse(house);
  const remains = (room: string): boolean => house.rooms.some(({ id }) => id === room);
  const {
    items = state.lore.items.filter(({ room }) => remains(room)),
    unlocked = state.lore.unlocked?.filter(remains) ?? null,
  } = news;
  const { lore, tables } = learn({ house, playerModel, items, unlocked }, state.options, state.isRitualDone);
  const room = tables.ways.roomsById.get(state.spot.room);
  const isEvicted = !room || tables.ways.avoid.includes(room.id);
  if (isEvicted) place(stalker, checkedSpot(tables.ways, furthestSpot(tables.ways)));
  else if (state.spot.x > room.width) place(stalker, { room: room.id, x: room.width });
  if (!room?.doorways.some(({ door }) => door === state.passing?.door)) state.passing = null;
  const audible = inner.noises.filter(({ item }) => remains(item.spot.room));
  inner.noises.splice(0, Infinity, ...audible);
  inner.tables = tables;
  state.lore = lore;
  state.belief = carryRoomBelief(tables.tracker, state.belief);
}

function place({ inner: { state } }: Stalker, spot: Spot): void {
  Object.assign(state, { spot, before: spot.x, quarry: null, cameBy: null, passing: null });
}

/** Drops what it was doing, which may have been about a door that is gone, and starts this state afresh. */
export function carryOn(stalker: Stalker, name: StalkerStateName): void {
  const { state, machine, tables } = stalker.inner;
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
  updateView(stalker);
}
