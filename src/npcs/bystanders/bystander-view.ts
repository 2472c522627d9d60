import type { Clock } from "../../core/clock.js";
import { copyPoint, type Point } from "../../core/point.js";
import type { AlertLevel } from "../../sense/alert-ladder.js";
import { drawnPose } from "../movement/mover.js";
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

type Appearance = Omit<Bystander, "id" | "needs" | "temperament" | "options" | "data">;

export function createBystanderView<Data>(body: BystanderState<Data>, clock: Clock): Bystander<Data> {
  const { id, needs, temperament, options } = body;
  return {
    id,
    ...appearance(body, clock),
    needs,
    temperament,
    options,
    get data(): Data {
      return body.data;
    },
    set data(data: Data) {
      body.data = data;
    },
  };
}

export function updateBystanderView(view: Bystander, body: BystanderState, clock: Clock): void {
  Object.assign(view, appearance(body, clock));
}

function appearance(body: BystanderState, clock: Clock): Appearance {
  const { alert, activity, saying, animation, conversation } = body;
  const { position, facing } = drawnPose(body, clock);
  const [velocity, sees] = [copyPoint(body.velocity), [...body.sees]];
  return {
    position,
    facing,
    velocity,
    alert,
    activity,
    saying,
    animation,
    partner: conversation?.partner ?? null,
    sees,
  };
}
