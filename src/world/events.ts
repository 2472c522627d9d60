import type { Point } from "../core/point.js";
import type { AlertLevel } from "../sense/alert-ladder.js";
import type { Word } from "../sense/word.js";
import type { BarkMeaning } from "./barks/bark-rules.js";

/** What an event may carry, besides its type, whose it is and when. */
export interface EventDetails {
  /** The id of the target or agent that the event is about. */
  readonly target?: string;
  /** Where it happened. With a `target`, where the agent takes that target to be. */
  readonly position?: Point;
  /** What `zoneAt` gives for `position`. It is absent where that is null. */
  readonly zone?: string;
  /** The kind of noise that was "heard", or of evidence that was "noticed". */
  readonly kind?: string;
  /** The facing that a noise was "heard" from. */
  readonly direction?: number;
  /** The id of the object, door, light or missing colleague that was "noticed". */
  readonly object?: string;
  /** The door's id, for `setDoor`. */
  readonly door?: string;
  /** The lamp's id, for `setLight`. */
  readonly light?: string;
  /** The word that a stop of a route has. */
  readonly action?: string;
  /** The link's id. */
  readonly link?: string;
  /** The hiding place's id. */
  readonly hidingPlace?: string;
  /** The rung of the alert ladder that was reached. */
  readonly alert?: AlertLevel;
  /** What was "said", or the animation that began. */
  readonly text?: string;
  /** The name of a companion's goal, action or kind of thing. */
  readonly name?: string;
  /** What was passed on by word of mouth. Allies in the same world have heard it already. */
  readonly word?: Word;
  /** What a "bark" means. */
  readonly meaning?: BarkMeaning | (string & {});
  /** The id of the agent who says a "bark". */
  readonly speaker?: string;
  /** The id of the agent whom a "bark" is said to. */
  readonly listener?: string;
  /** The zone that the listener is in. */
  readonly listenerZone?: string;
  /** What a "bark" is about, such as a kind of noise or of evidence. */
  readonly cause?: string;
  /** The priority of the rule for a "bark". */
  readonly priority?: number;
  /** How long a "bark" takes to say. */
  readonly seconds?: number;
  /** How many times a "bark" has been said before, for choosing among its lines. */
  readonly take?: number;
  /** For a user's own events. Plain data. */
  readonly data?: unknown;
}

/**
 * An event that always has the details `Has`, and may have `MayHave`. The others are declared as absent, so that any
 * detail can be destructured from a union of events.
 */
export type EventOf<
  Type extends string,
  Has extends keyof EventDetails = never,
  MayHave extends keyof EventDetails = never,
> = Type extends unknown
  ? { readonly type: Type } & Required<Pick<EventDetails, Has>> &
      Pick<EventDetails, MayHave | ZoneWith<Has | MayHave>> & {
        readonly [Name in Exclude<keyof EventDetails, Has | MayHave | ZoneWith<Has | MayHave>>]?: undefined;
      }
  : never;

type ZoneWith<Details> = Details extends "position" ? "zone" : never;

/** An event that a user's own action emits. */
export type OwnEvent<Type extends string> = EventOf<Type, never, keyof EventDetails>;

/**
 * The events of an agent that has a body. Answer "open-door" and "close-door" with `setDoor`. "stuck" means that
 * something blocked its way, and that it is looking for another.
 */
export type MovementEvent =
  | EventOf<"open-door" | "close-door", "door" | "position">
  | EventOf<"took-link", "link" | "position">
  | EventOf<"stuck", "position">;

/** The events of an agent whose alert level changes, or who calls out or speaks. */
export type TalkEvent =
  | EventOf<"alerted", "alert">
  | EventOf<"called", "position" | "word", "text">
  | EventOf<"said", "text", "word">;

/**
 * The events that an agent of any kind can emit, through its parts, the verbs and the ready-made branches.
 *
 * `EventDetails` describes the fields. Those in brackets may be absent. An event with a `position` inside a zone also
 * has that `zone`.
 *
 * | `type` | Fields | Meaning |
 * | --- | --- | --- |
 * | `glimpsed`, `spotted` | `target`, `position` | Its awareness of a target in view reached `glimpseAt`, or reached 1 |
 * | `lost` | `target`, `position` | It lost sight of a spotted target |
 * | `heard` | `direction`, (`kind`) | It heard a noise |
 * | `noticed` | `object`, `kind`, `position` | It saw evidence: an object, a door, a lamp or an empty post |
 * | `dismissed` | `position` | An investigation found nothing |
 * | `gave-up` | (`target`) | It left a search |
 * | `open-door`, `close-door` | `door`, `position` | It asks your game to call `setDoor` |
 * | `switch-on`, `switch-off` | `light`, `position` | It asks your game to call `setLight` |
 * | `opened`, `hid`, `came-out` | `hidingPlace`, `position` | It opened, entered or left a hiding place |
 * | `began-action` | `action`, `position` | It began the action of a stop on its route |
 * | `took-link` | `link`, `position` | It came out at the far end of a link |
 * | `stuck` | `position` | Something blocks its way, and it is looking for another |
 * | `frightened`, `paralysed` | `kind` | Its fear rose, or reached 1 |
 * | `recovered` | | Its paralysis ended |
 * | `alerted` | `alert` | It reached another alert level |
 * | `called` | `position`, `word`, (`text`) | It shouted what it knows |
 * | `said` | `text`, (`word`) | It spoke. There is a `word` if it passed on news |
 * | `bark` | See `BarkEvent` | It said a short line |
 * | `aimed`, `shot` | `target`, `position` | In the branch `shoot`, it took aim, or fired |
 * | `wound-up`, `charged` | `target`, `position` | In the branch `charge`, it got ready, or set off |
 * | `aimed-by-ear`, `attacked-by-ear` | `position` | In the branch `attackByEar`, it aimed at a noise, or attacked it |
 */
export type AgentEvent =
  | MovementEvent
  | TalkEvent
  | EventOf<
      "glimpsed" | "spotted" | "lost" | "aimed" | "shot" | "wound-up" | "charged",
      "target" | "position"
    >
  | EventOf<"aimed-by-ear" | "attacked-by-ear", "position">
  | EventOf<"heard", "direction", "kind">
  | EventOf<"dismissed", "position">
  | EventOf<"began-action", "action" | "position">
  | EventOf<"switch-on" | "switch-off", "light" | "position">
  | EventOf<"gave-up", never, "target">
  | EventOf<"noticed", "object" | "kind" | "position">
  | EventOf<"opened" | "hid" | "came-out", "hidingPlace" | "position">
  | EventOf<"frightened" | "paralysed", "kind">
  | EventOf<"recovered">
  | BarkEvent;

/** The event of an agent who says a short line. `barkText` gives its words. */
export type BarkEvent = EventOf<
  "bark",
  "meaning" | "speaker" | "priority" | "seconds" | "take",
  "listener" | "zone" | "listenerZone" | "target" | "cause" | "word"
>;

/** What `emit` takes. A companion's events say that they have no target with null. */
export type EmittedDetails = Omit<EventDetails, "target"> & { readonly target?: string | null };

/** An event as the engine keeps it. */
export type RecordedEvent = EmittedDetails & {
  readonly type: string;
  readonly agent: string;
  readonly time: number;
};
