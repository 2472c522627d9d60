// How a bystander walks, says and animates: the whole of what its scripts are made of.
import { checkChoice, checkTexts } from "../../../core/checks.js";
import { refuse } from "../../../core/input-error.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { basicInstructions } from "../../../decide/scripts/instructions.js";
import type { Instructions, Line } from "../../../decide/scripts/script.js";
import { weightedRandom } from "../../../decide/tree/weighted-random.js";
import { type BystanderContext, partnerOf } from "../context.js";
import { type Programme, WAYS } from "../programme.js";
import { seatAt, shunPlace } from "../seats.js";
import type { BystanderState } from "../state.js";
import { placeAway, placeToStroll } from "./destinations.js";
import { headFor } from "./head-for.js";
import { speak } from "./speak.js";

type Context = BystanderContext;

/** How near two stand to talk, in cells. */
const TALKING_DISTANCE = 1.15;

export function bystanderInstructions({ places }: Programme): Instructions<Context> {
  const known = [...new Set(places.map(({ kind }) => kind)), ...WAYS];
  const own = performedBy(({ body }) => body, known);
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
      checkTexts("say", line.say);
      if (line.say.length === 0) refuse("say", "some words, or a list of one saying or more", line.say);
      return weightedRandom(...line.say.map((say) => [1, cast("say", { ...line, say })] as const));
    },
  };
}

function performedBy(
  actorOf: (context: Context) => BystanderState | undefined,
  places: string[],
): Instructions<Context> {
  return basicInstructions<Context>({
    places,
    walkTo: goTo,
    say(context, text) {
      const actor = actorOf(context);
      if (actor) speak(context, actor, text);
    },
    animate(context, text) {
      const actor = actorOf(context);
      if (!actor) return;
      actor.animation = text;
      context.team.record(actor.id, "animated", { text });
    },
    stop(context, instruction) {
      const actor = actorOf(context);
      if (actor)
        actor[({ walkTo: "goal", say: "saying", animate: "animation" } as const)[instruction]] = null;
    },
  });
}

function goTo(context: Context, place: string): Status {
  const { body, team } = context;
  if (place === "partner") return headFor(context, partnerOf(context)!.position, TALKING_DISTANCE);
  const seat = seatAt(context, place);
  body.goal ??= seat?.position ?? (place === "away" ? placeAway(context) : placeToStroll(context));
  body.focus = seat ? team.state.programme.places[seat.place].position : null;
  const status = body.goal ? headFor(context, body.goal) : "failure";
  if (seat && status === "failure") shunPlace(context, seat.place);
  return status;
}
