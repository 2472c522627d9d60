import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
} from "../core/checks.js";
import { InputError, refuse } from "../core/input-error.js";
import type { Options, Settings } from "../core/options.js";
import type { Point } from "../core/point.js";
import type { Traceable } from "../core/trace.js";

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
}

export interface Tuning {
  /** Those that are named as in "guard.speed" are grouped by what comes before the dot. */
  readonly options: Options;
  /** Makes some changes, which may be none, and returns the values as they then are. */
  readonly tune: (changes: Record<string, never>) => Settings<Options>;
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
  if (rewinder !== undefined) {
    checkObject("rewinder", rewinder);
    for (const name of REWINDING) checkFunction(`rewinder.${name}`, rewinder[name]);
    checkChoice("rewinder.replays", rewinder.replays, [true, false]);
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
  return given;
}
