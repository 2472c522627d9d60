import type { Grid, Point } from "earshot";
import { timeOf } from "../clock.js";
import { type Utterance, utterancesAt } from "../kit/stealth/barks.js";
import type { Pebble } from "../kit/stealth/pebble.js";
import { sightOf, type Watcher } from "../kit/stealth/view.js";
import { refusalIn } from "../refusal.js";
import { LINES } from "./lines.js";
import type { Din } from "./noises.js";
import { atHand, type Usable } from "./rules/at-hand.js";
import { appearanceOf, fools } from "./rules/disguise.js";
import { isOn } from "./rules/lights.js";
import type { Body, Furnishings, Player, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface HuntView extends Readonly<Pick<Furnishings, "keys" | "uniforms" | "glassCases" | "signs">> {
  readonly grid: Grid;
  readonly time: number;
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly player: Readonly<Player>;
  readonly atHand: Pick<Usable, "verb" | "position"> | null;
  /** What the player is doing that would give a uniform away. */
  readonly acts: readonly string[];
  /** Those who are on their feet. */
  readonly guards: readonly GuardView[];
  readonly bodies: readonly Body[];
  readonly cameras: readonly CameraView[];
  readonly switches: readonly { readonly position: Point; readonly isOn: boolean }[];
  readonly loot: readonly Point[];
  readonly lootTaken: number;
  readonly exits: readonly Point[];
  readonly pebbles: readonly Pebble[];
  readonly noises: readonly Din[];
  /** What the guards are saying, without what they mean by it. */
  readonly barks: readonly Utterance[];
  /** The lockers that guards have just opened, and when. */
  readonly openings: readonly { readonly hidingPlace: string; readonly time: number }[];
}

export interface CameraView extends Watcher {
  readonly isReporting: boolean;
}

export interface GuardView extends Watcher {
  readonly id: string;
  /** Shown by its cone and its mark. */
  readonly state: string;
  readonly isCaptain: boolean;
  readonly hasKeys: boolean;
  /** Whether the uniform works on it just now, which its cone shows by fading. */
  readonly isFooled: boolean;
}

export function viewHunt(world: World): HuntView {
  const { grid, settings, guards, cameras, state } = world;
  const time = timeOf(state);
  const usable = atHand(world);
  return {
    grid,
    time,
    secondsLeft: Math.max(0, settings.timeLimit - time),
    refusal: refusalIn(state),
    player: { ...state.player },
    atHand: usable ? { verb: usable.verb, position: usable.position } : null,
    acts: appearanceOf(state).acts,
    guards: guards
      .filter(({ suspended }) => !suspended)
      .map(({ id, position, facing, state, awareness, options, data }) => ({
        id,
        position,
        facing,
        state,
        awareness,
        sight: sightOf(options),
        isCaptain: data.isCaptain,
        hasKeys: data.keys.length > 0,
        isFooled: fools(world, data),
      })),
    bodies: state.bodies,
    cameras: cameras.map((camera) => ({
      position: camera.position,
      facing: camera.facing,
      awareness: camera.awareness,
      sight: sightOf(camera.options),
      isReporting: camera.footage !== null,
    })),
    switches: state.switches.map((each) => ({ position: each.position, isOn: isOn(grid, each) })),
    keys: state.keys,
    uniforms: state.uniforms,
    glassCases: state.glassCases,
    signs: state.signs,
    loot: state.loot,
    lootTaken: state.metrics.lootTaken,
    exits: state.exits,
    pebbles: state.pebbles,
    noises: state.noises,
    barks: utterancesAt(grid, state.events, time, LINES),
    openings: state.events.flatMap((event) =>
      event.type === "opened" ? { hidingPlace: event.hidingPlace, time: event.time } : [],
    ),
  };
}
