import { noteHouseChanged, noteItemMoved, noteItemPlaced } from "earshot";
import { timeOf } from "../../clock.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { RoomView, World } from "../state.js";
import { surveyHouse } from "../survey.js";
import { atHand } from "./at-hand.js";
import { announce, makeNoise } from "./news.js";
import { cast } from "./spells.js";

/** In metres. It lies in the middle of the starting room. */
export const PENTAGRAM_RADIUS = 1.3;

export function takeOrDrop(world: World, room: RoomView): void {
  const { director, state } = world;
  if (state.phase !== "ritual") return refuse(state, "The ritual needs nothing more.");
  clearRefusal(state);
  if (state.player.carrying !== null) return drop(world);
  const near = atHand(room.items, state.player.spot.x);
  // Deaths can leave two items in one place.
  const wanted = atHand(
    room.items.filter(({ id }) => id === director.wanted),
    state.player.spot.x,
  );
  if (wanted) {
    state.player = { ...state.player, carrying: wanted.id };
    world.survey = surveyHouse(director, state);
    makeNoise(state, "item");
  } else if (near) {
    state.metrics.zaps++;
    makeNoise(state, "zap");
    cast(state, "zapped");
  } else refuse(state, "No item is in reach.");
}

export function drop(world: World): void {
  const { director, state } = world;
  const { carrying, spot } = state.player;
  if (carrying === null) return;
  noteItemMoved(director, carrying, spot);
  state.player = { ...state.player, carrying: null };
  world.survey = surveyHouse(director, state);
  announce(state, "dropped", spot);
}

export function offer(world: World, room: RoomView): void {
  const { director, settings, stalker, state } = world;
  const { carrying, spot } = state.player;
  if (carrying === null || !room.isStart || Math.abs(spot.x - room.width / 2) > PENTAGRAM_RADIUS / 2) return;
  state.offered = [...state.offered, world.survey.wanted!.name];
  state.player = { ...state.player, carrying: null };
  state.deadline = timeOf(state) + settings.lanternSeconds;
  noteItemPlaced(director);
  world.survey = surveyHouse(director, state);
  noteHouseChanged(stalker, { items: world.survey.lying, unlocked: director.unlocked });
  announce(state, "offered", spot);
  if (state.offered.length === settings.offerings) cast(state, "turning");
}
