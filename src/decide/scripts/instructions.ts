import {
  checkChoice,
  checkFields,
  checkFunction,
  checkNumber,
  checkObject,
  checkText,
  checkTexts,
} from "../../core/checks.js";
import { refuseUnknown } from "../../core/input-error.js";
import { action } from "../action.js";
import type { Behavior, BehaviorState, Status } from "../behavior.js";
import { sendEvent, waitForEvent } from "../events.js";
import { race } from "../tree/parallel.js";
import { wait } from "../tree/timers.js";
import type { Instructions, Line } from "./script.js";

/** How a game's characters do the three basic things. */
export interface Performer<Context> {
  /** Called on every tick until it is no longer "running", or the game reports arriving. */
  readonly walkTo: (context: Context, place: string) => Status;
  /** Called once, when the line begins. */
  readonly say: (context: Context, words: string) => void;
  /** Called once, when the line begins. */
  readonly animate: (context: Context, animation: string) => void;
  /** Called once when a line is over, however that came about. */
  readonly stop?: (context: Context, instruction: "walkTo" | "say" | "animate") => void;
  /** If given, a line that names any other place is refused. */
  readonly places?: readonly string[];
}

const ANIMATION_SECONDS = 2;
/** Words stay up for a second, and one more for so many letters. */
const LETTERS_PER_SECOND = 15;

/**
 * Returns the three basic instructions for a `script`. Spread the result to add your own.
 *
 * - `{ walkTo: place }` runs until the performer's `walkTo` succeeds or fails.
 * - `{ say: words }` lasts for its `seconds`. The default is 1 second, plus 1 for every 15 letters.
 * - `{ animate: name }` lasts for its `seconds`. The default is 2.
 *
 * With `untilReported: true`, `say` and `animate` have no default time limit, and `reportEnded` ends them. In a trace,
 * a line's action shows as aborted when the clock or a report ends it. The script's own note has the line's status.
 */
export function basicInstructions<Context>(performer: Performer<Context>): Instructions<Context> {
  checkObject("The performer", performer);
  checkFields("field of the performer", performer, ["walkTo", "say", "animate", "stop", "places"]);
  const { walkTo, say, animate, stop, places } = performer;
  for (const [name, given] of Object.entries({ walkTo, say, animate }))
    checkFunction(`The performer's ${name}`, given);
  if (stop !== undefined) checkFunction("The performer's stop", stop);
  if (places !== undefined) checkTexts("The performer's places", places);

  const timed =
    (instruction: "say" | "animate", begin: typeof say, usualSeconds: (subject: string) => number) =>
    (line: Line): Behavior<Context> => {
      const subject = subjectOf(line, instruction, ["seconds", "untilReported"]);
      const { untilReported = false, seconds = untilReported ? undefined : usualSeconds(subject) } = line;
      checkChoice("untilReported", untilReported, [true, false]);
      if (seconds !== undefined) checkNumber("seconds", seconds as number, 0);
      const perform = action<Context, null>(`${instruction} ${subject}`, {
        start: (context) => (begin(context, subject), null),
        tick: () => "running",
        abort: (context) => stop?.(context, instruction),
      });
      return race(
        perform,
        waitForEvent(endOf(subject)),
        ...(seconds === undefined ? [] : [wait<Context>(seconds as number)]),
      );
    };

  return {
    say: timed("say", say, (words) => 1 + words.length / LETTERS_PER_SECOND),
    animate: timed("animate", animate, () => ANIMATION_SECONDS),
    walkTo(line) {
      const place = subjectOf(line, "walkTo", []);
      if (places && !places.includes(place)) refuseUnknown("place", place, places);
      const walk = action<Context>(`walk to ${place}`, {
        tick(context) {
          const status = walkTo(context, place);
          if (status !== "running") stop?.(context, "walkTo");
          return status;
        },
        abort: (context) => stop?.(context, "walkTo"),
      });
      return race(walk, waitForEvent(endOf(place)));
    },
  };
}

/**
 * Ends the running line of a script on the next tick, if the line is about this place, these words or this animation.
 */
export function reportEnded(state: BehaviorState, subject: string): void {
  checkText("What has ended", subject);
  sendEvent(state, endOf(subject));
}

/** The event that `reportEnded` sends. */
export function endOf(subject: string): string {
  return `end of ${subject}`;
}

function subjectOf(line: Line, instruction: string, extras: readonly string[]): string {
  checkFields(`field of ${instruction}`, line, [instruction, ...extras]);
  const subject = line[instruction] as string;
  checkText(instruction, subject);
  return subject;
}
