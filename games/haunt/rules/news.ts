import type { RoomNoiseKind, Spot } from "earshot";
import { timeOf } from "../../clock.js";
import { withNews } from "../../news.js";
import type { HauntState, News } from "../state.js";

const NEWS_SECONDS = 2;

export function announce(state: HauntState, type: News["type"], spot: Spot): void {
  state.news = withNews(state.news, { type, spot, time: timeOf(state) }, NEWS_SECONDS);
}

/** A noise where the player stands. */
export function makeNoise(state: HauntState, kind: RoomNoiseKind): void {
  const { spot } = state.player;
  state.noises.push({ spot, kind, time: timeOf(state) });
  announce(state, kind, spot);
}
