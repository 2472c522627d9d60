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

export interface InspectorSpec {
  /** The game's canvas, or whatever shows it. */
  readonly over: HTMLElement;
  /** A world, or a list of worlds, hordes and the like. Give a function if the game ever replaces them. */
  readonly npcs: Npcs | (() => Npcs);
  /** From cells to CSS pixels from the top left corner of `over`. Null for a place that is not on show. */
  readonly toScreen: (cell: Point) => Point | null;
  /** The same for each other view of the level, such as a minimap or a house's plan. Overlays and clicks work in all. */
  readonly insets?: readonly InspectorSpec["toScreen"][];
  /** What to call a place, such as "the pantry". Without a name, it goes by its zone, or else by its cell. */
  readonly placeName?: (cell: Point) => string | null | undefined;
  /** With these two, going back in time takes the game back too, and it can be played on from there. */
  readonly save?: () => unknown;
  readonly restore?: (saved: never) => void;
  /** Instead of those, for a game that has its own way back. */
  readonly rewinder?: Rewinder;
  /** For a world, `tuningOf(world)`. Give a function if the game ever replaces that world. */
  readonly tuning?: Tuning | (() => Tuning);
  /** Tuned values are kept in the browser under this name: by default, the page's path. With null, a reload forgets them. */
  readonly storageKey?: string | null;
  /** In bytes. When it is spent, the oldest history is forgotten. By default, 64 MB. */
  readonly budget?: number;
  /** Where to put the time bar and the panel, if not over the game. */
  readonly dock?: { readonly bar: HTMLElement; readonly panel: HTMLElement };
}

/** Times are in the game's seconds. */
export interface Rewinder {
  /** The time that the game is showing. Notes are dated by it, so during a step it is the time at that step's end. */
  readonly now: () => number;
  readonly earliest: () => number;
  readonly latest: () => number;
  /** Shows that time, or the nearest before it that it can. */
  readonly seek: (time: number) => void;
  /** Forgets all that came after the time on show. */
  readonly branch: () => void;
  /** Whether `seek` gets there by playing, so that the NPCs report again as it does. */
  readonly replays: boolean;
  /**
   * Who plays instead of the person, until `branch` hands the game over. Either can be taken over in the present too,
   * and a recording stops at its end.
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
