// How a bystander walks, says and animates: the whole of what its scripts are made of.
import { checkChoice, checkTexts } from "../../../core/checks.js";
import { refuse } from "../../../core/input-error.js";
import { distance, type Point } from "../../../core/point.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { basicInstructions } from "../../../decide/scripts/instructions.js";
import type { Instructions, Line } from "../../../decide/scripts/script.js";
import { weightedRandom } from "../../../decide/tree/weighted-random.js";
import { callOut, emit, isOnBeat, partnerOf, say, takeTurn } from "../../../world/index.js";
import { isDanger } from "../dangers.js";
import { type Programme, WAYS } from "../programme.js";
import { isSeatLost, seatHeld, shunPlace, takeSeat } from "../seats.js";
import type { BystanderContext } from "../state.js";
import { placeAway, placeToStroll } from "./destinations.js";
import { headFor } from "./head-for.js";

type Context = BystanderContext;

/** How near two stand to talk, in cells. */
const TALKING_DISTANCE = 1.15;
/** It looks this often to see whether somebody else has its seat, or, when it is cornered, for a way out. */
export const TICKS_PER_LOOK = 15;
/** A flight to a place this near, in cells, is no flight. */
const CORNERED = 0.75;
/** The longest that one who is cornered waits before going on to the next line. */
const TICKS_CORNERED = 90;

export function bystanderInstructions({ places }: Programme): Instructions<Context> {
  const known = [...new Set(places.map(({ kind }) => kind)), ...WAYS];
  const own = performedBy((context) => context, known);
  const partners = performedBy(partnerOf, known);
  const cast = (instruction: string, { by, ...line }: Line): Behavior<Context> => {
    if (by !== undefined) checkChoice("by", by, ["partner"]);
    return (by ? partners : own)[instruction](line);
  };
  return {
    walkTo: own.walkTo,
    animate: (line) => cast("animate", line),
    say(line) {
      if (!Array.isArray(line.say)) return cast("say", line);
      const sayings = sayingsOf("say", line.say);
      return weightedRandom(...sayings.map((say) => [1, cast("say", { ...line, say })] as const));
    },
  };
}

export function sayingsOf(name: string, words: unknown): string[] {
  const sayings = (Array.isArray(words) ? words : [words]) as string[];
  checkTexts(name, sayings);
  if (sayings.length === 0) refuse(name, "some words, or a list of one saying or more", words);
  return sayings;
}

function performedBy(
  actorOf: (context: Context) => Context | undefined,
  places: string[],
): Instructions<Context> {
  return basicInstructions<Context>({
    places,
    walkTo: goTo,
    say(context, text) {
      const actor = actorOf(context);
      if (actor) speak(actor, text);
    },
    animate(context, text) {
      const actor = actorOf(context);
      if (actor) animate(actor, text);
    },
    stop(context, instruction) {
      const actor = actorOf(context);
      if (actor)
        actor.agent.memory[({ walkTo: "goal", say: "saying", animate: "animation" } as const)[instruction]] =
          null;
    },
  });
}

export function animate(actor: Context, text: string): void {
  actor.agent.memory.animation = text;
  emit(actor, "animated", { text });
}

/** Calls for help. With no culprit to name, it points out the place of the danger. */
export function callForHelp(caller: Context, text: string, lead = dangerPlace(caller)): void {
  const { memory, options } = caller.agent;
  callOut(caller, options.callRange, { about: memory.about ?? undefined, text, lead });
}

function dangerPlace(context: Context): Point | undefined {
  const { cause, scare } = context.agent.memory;
  return isDanger(context, cause) ? scare?.position : undefined;
}

/** Says something. A call, or a turn in a conversation, also passes on what the speaker knows. */
function speak(speaker: Context, text: string): void {
  const { memory, options, partner } = speaker.agent;
  const { responses } = speaker.common.programme;
  memory.saying = text;
  if (memory.isHurried && responses.some(({ name, calls }) => calls && name === memory.activity))
    callForHelp(speaker, text);
  else say(speaker, text, partner === null ? 0 : options.talkRange);
}

function goTo(context: Context, place: string): Status {
  const { memory } = context.agent;
  if (place === "partner") {
    const partner = partnerOf(context);
    return partner ? headFor(context, partner.agent.position, TALKING_DISTANCE) : "failure";
  }
  if (!WAYS.includes(place)) return goToSeat(context, place);
  memory.focus = null;
  if (place === "away") return runAway(context);
  if (!memory.goal && !takeTurn(context, 0)) return "running";
  memory.goal ??= placeToStroll(context);
  return memory.goal ? headFor(context, memory.goal) : "failure";
}

/** With nowhere further to run, it stays where it is for a while. Ending at once would start the response again on every tick. */
export function runAway(context: Context): Status {
  const { memory, position, alert } = context.agent;
  if (memory.goal === null || (distance(memory.goal, position) === 0 && isOnBeat(context, TICKS_PER_LOOK))) {
    const refuge = placeAway(context);
    memory.goal = refuge && distance(refuge, position) > CORNERED ? refuge : position;
  }
  if (distance(memory.goal, position) > 0) return headFor(context, memory.goal);
  return alert === "crisis" && !isOnBeat(context, TICKS_CORNERED) ? "running" : "success";
}

function goToSeat(context: Context, kind: string): Status {
  const { agent, common } = context;
  const held = seatHeld(context, kind);
  if (held === undefined) return "failure";
  const { place, position } = common.seats[held];
  agent.memory.focus = common.programme.places[place].position;
  const status = headFor(context, position);
  if ((status !== "running" || isOnBeat(context, TICKS_PER_LOOK)) && isSeatLost(context, held)) {
    takeSeat(context, kind);
    return "running";
  }
  if (status === "failure") shunPlace(context, place);
  return status;
}
