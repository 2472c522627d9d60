import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkText,
} from "../core/checks.js";
import { InputError, refuse } from "../core/input-error.js";
import type { Point } from "../core/point.js";
import type { Traceable } from "../core/trace.js";
import type { Tuning } from "../core/tuning.js";

type Npcs = Traceable | readonly Traceable[];

/** What `mountInspector` needs to know about your game. Only `over`, `npcs` and `toScreen` are required. */
export interface InspectorSpec {
  /** The game's canvas, or another element that shows the game. */
  readonly over: HTMLElement;
  /**
   * A world, or a list of worlds, hordes, stalkers and other `Traceable` objects. Give a function if the game ever
   * replaces them, as `restore` does.
   */
  readonly npcs: Npcs | (() => Npcs);
  /**
   * Converts a point in cells to CSS pixels from the top left corner of `over`. Return null for a point that is not on
   * screen. Any projection works.
   *
   * - On a 3D level, points have a `z`. Walls and floors do not hide overlays, so return null to leave out a storey.
   * - In a stalker's house, `x` is in metres along a room, and `y` is the room's index in `house.rooms`.
   */
  readonly toScreen: (cell: Point) => Point | null;
  /**
   * A function like `toScreen` for each other view, such as a minimap. Overlays are drawn there too, without names, and
   * a click there selects an NPC.
   */
  readonly insets?: readonly InspectorSpec["toScreen"][];
  /** Names a place, such as "the pantry". Without a name, the inspector uses the zone's name, or else the cell. */
  readonly placeName?: (cell: Point) => string | null | undefined;
  /**
   * Returns the game's state as data that `structuredClone` can copy. With `save` and `restore`, rewinding takes the
   * game itself back, and you can play on from there. The game must also call `pace`.
   *
   * It is called four times a second, and on frames that add a mark to the timeline. If marks keep coming faster than
   * four a second, a click on a mark goes to the next save.
   */
  readonly save?: () => unknown;
  /** Puts the game back to a state that `save` returned. */
  readonly restore?: (saved: never) => void;
  /** Your own way to rewind the game, such as a recording. Give it instead of `save` and `restore`. */
  readonly rewinder?: Rewinder;
  /**
   * The options that the panel can tune. For a world, give `tuningOf(world)`. Give a function if the game ever replaces
   * that world.
   *
   * The inspector applies the tuned values again after "Take over", `reset()`, a change of world and a reload. It skips
   * a stored value that the game refuses. A value for an absent agent is applied when that agent appears.
   */
  readonly tuning?: Tuning | (() => Tuning);
  /**
   * The name under which `localStorage` keeps the tuned values. The default is the page's path. With null, a reload
   * forgets them.
   */
  readonly storageKey?: string | null;
  /**
   * The memory for the history, in bytes. The default is 64 MB. When it is full, the oldest tenth is forgotten. With
   * `save` and `restore`, half of it holds the saves, and the timeline starts at the oldest save.
   */
  readonly budget?: number;
  /**
   * Elements to hold the time bar and the panel. By default, they use empty room beside or below the game, and lie over
   * the game if there is none.
   */
  readonly dock?: { readonly bar: HTMLElement; readonly panel: HTMLElement };
}

/**
 * Lets the inspector rewind a game by the game's own method. All times are in seconds of game time.
 *
 * This one rewinds a `Recorder` to any tick:
 *
 * ```ts
 * const rewinder: Rewinder = {
 *   replays: true,
 *   now: () => recorder.tick / GAME_TICKS_PER_SECOND,
 *   earliest: () => firstTick(recorder.recording) / GAME_TICKS_PER_SECOND,
 *   latest: () => lastTick(recorder.recording) / GAME_TICKS_PER_SECOND,
 *   seek: (time) => seekTick(recorder, time * GAME_TICKS_PER_SECOND),
 *   branch: () => forgetFuture(recorder),
 * };
 * recorder.onRestore = () => inspector.refresh();
 * ```
 */
export interface Rewinder {
  /** Returns the time that the game is showing. During a step, it must return the time at the end of that step. */
  readonly now: () => number;
  /** Returns the earliest time that `seek` can reach. */
  readonly earliest: () => number;
  /** Returns the latest time that has been played. */
  readonly latest: () => number;
  /** Puts the game at this time, or at the nearest earlier time that it can reach. */
  readonly seek: (time: number) => void;
  /** Discards everything after the current time. "Take over" calls it. */
  readonly branch: () => void;
  /**
   * Whether `seek` steps the game, so that the NPCs report their notes again. If so, the inspector can also show
   * moments that its history has forgotten.
   */
  readonly replays: boolean;
  /**
   * Returns who is playing instead of the person, or null. `branch` must hand control to the person. With a driver,
   * "Take over" also works in the present, and a recording stops at its end.
   */
  readonly driver?: () => "bot" | "recording" | null;
}

const FIELDS = [
  "over",
  "npcs",
  "toScreen",
  "insets",
  "placeName",
  "save",
  "restore",
  "rewinder",
  "tuning",
  "storageKey",
  "budget",
  "dock",
];
const REWINDING = ["now", "earliest", "latest", "seek", "branch"] as const;

export function checkSpec(spec: InspectorSpec): void {
  checkObject("mountInspector's argument", spec);
  checkFields("option", spec, FIELDS);
  const { over, toScreen, save, restore, rewinder, dock, budget = 0 } = spec;
  checkElement("over", over);
  npcsOf(spec);
  checkFunction("toScreen", toScreen);
  if (spec.insets !== undefined) checkList("insets", spec.insets);
  spec.insets?.forEach((inset, i) => checkFunction(`insets[${i}]`, inset));
  if (spec.placeName !== undefined) checkFunction("placeName", spec.placeName);
  if (save !== undefined || restore !== undefined) {
    checkFunction("save, which goes with restore,", save);
    checkFunction("restore, which goes with save,", restore);
    if (rewinder) throw new InputError("Give either save and restore, or a rewinder, and not both.");
    if (typeof spec.npcs !== "function")
      throw new InputError(
        "Restoring makes new NPCs, so with save and restore, npcs must be a function: () => world.",
      );
  }
  if (spec.tuning !== undefined) tuningIn(spec);
  if (spec.storageKey !== undefined && spec.storageKey !== null) checkText("storageKey", spec.storageKey);
  if (rewinder !== undefined) {
    checkObject("rewinder", rewinder);
    for (const name of REWINDING) checkFunction(`rewinder.${name}`, rewinder[name]);
    checkChoice("rewinder.replays", rewinder.replays, [true, false]);
    if (rewinder.driver !== undefined) checkFunction("rewinder.driver", rewinder.driver);
  }
  if (dock !== undefined) {
    checkElement("dock.bar", dock?.bar);
    checkElement("dock.panel", dock.panel);
  }
  checkNumber("budget", budget, 0);
}

function checkElement(name: string, element: HTMLElement): void {
  if (typeof element?.getBoundingClientRect !== "function") refuse(name, "an element of the page", element);
}

export function npcsOf({ npcs }: InspectorSpec): readonly Traceable[] {
  const given = typeof npcs === "function" ? npcs() : npcs;
  if (!Array.isArray(given)) {
    // An agent or a game's own state would be taken in silence, and never report.
    if (typeof (given as Traceable)?.time !== "number")
      refuse("npcs", "a world, or a list such as [world, horde]", given);
    return [given as Traceable];
  }
  given.forEach((npc, i) => checkObject(`npcs[${i}]`, npc));
  return given;
}

export function tuningIn({ tuning }: InspectorSpec): Tuning {
  const given = typeof tuning === "function" ? tuning() : tuning!;
  checkObject("tuning.options", given?.options);
  checkFunction("tuning.tune", given.tune);
  if (given.ownOptionsOf !== undefined) checkFunction("tuning.ownOptionsOf", given.ownOptionsOf);
  return given;
}
