import type { Point } from "earshot";
import { timeOf } from "../../clock.js";
import { withNews } from "../../news.js";
import type { IsleState, News } from "../state.js";

export const NEWS_SECONDS = 1.5;

export function announce(state: IsleState, type: News["type"], position: Point): void {
  state.news = withNews(state.news, { type, position, time: timeOf(state) }, NEWS_SECONDS);
}
