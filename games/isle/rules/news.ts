import type { Point } from "earshot";
import { timeOf } from "../../clock.js";
import type { IsleState, News } from "../world.js";

export const NEWS_SECONDS = 1.5;

export function announce(state: IsleState, type: News["type"], position: Point): void {
  const time = timeOf(state);
  state.news = [...state.news.filter((news) => time - news.time < NEWS_SECONDS), { type, position, time }];
}
