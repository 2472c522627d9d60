import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { AlertLevel } from "../../sense/alert-ladder.js";
import { lendData } from "../lend-data.js";
import { showMotion } from "../movement/show.js";
import type { BystanderOptions } from "./options.js";
import type { BystanderState } from "./state.js";

/** A bystander as the game reads it. The object stays the same for its life, and is updated by every step. */
export interface Bystander<Data = unknown> {
  readonly id: string;
  /** Smooth at any frame rate, ready to draw. */
  readonly position: Point;
  readonly facing: number;
  /** What it wants, in cells a second, for a game that moves it with its own physics. */
  readonly velocity: Point;
  /** Its rung on the alert ladder. */
  readonly alert: AlertLevel;
  /** The name of its activity or response, or null between two. */
  readonly activity: string | null;
  /** What is in its speech bubble, and the animation to play. */
  readonly saying: string | null;
  readonly animation: string | null;
  /** The id of whoever it is talking with. */
  readonly partner: string | null;
  /** The ids of the targets in view now, recognised or not. */
  readonly sees: readonly string[];
  /** Each from 0 to 1. Write to one to set it. */
  readonly needs: Record<string, number>;
  readonly temperament: string;
  readonly options: BystanderOptions;
  /** The game's own. It is saved with the crowd, so it must be plain data. */
  data: Data;
}

type Shown = { -readonly [Field in keyof Bystander]: Bystander[Field] };

export function createBystanderView<Data>(body: BystanderState<Data>, clock: Clock): Bystander<Data> {
  const { id, position, facing, velocity, alert, needs, temperament, options } = body;
  const idle = { activity: null, saying: null, animation: null, partner: null, sees: [] };
  const view = lendData(
    { id, position, facing, velocity, alert, needs, temperament, options, ...idle },
    body,
  );
  updateBystanderView(view, body, clock);
  return view;
}

export function updateBystanderView(view: Shown, body: BystanderState, clock: Clock): void {
  showMotion(view, body, clock);
  view.alert = body.alert;
  view.activity = body.activity;
  view.saying = body.saying;
  view.animation = body.animation;
  view.partner = body.conversation?.partner ?? null;
  if (view.sees.length + body.sees.length > 0) view.sees = [...body.sees];
}
