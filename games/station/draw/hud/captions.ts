// The words that hang on people and things.
import { contains } from "../../../kit/box.js";
import { drawBark, drawBubble } from "../../../kit/bubbles.js";
import type { Stage } from "../../../kit/camera.js";
import { addTag, drawLabel, drawMeter, drawRefusal, METER_RADIUS } from "../../../kit/captions.js";
import { PALETTE } from "../../../kit/palette.js";
import { crownOf } from "../../../kit/top-down/figure.js";
import { drawPrompt } from "../../../kit/top-down/prowler.js";
import type { CrewView, StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { isWorking, objectiveOf } from "../props.js";
import { PROMPTS } from "../words.js";

/** The player is pointed out for this many seconds. */
const INTRODUCTION = 4;
const FADE_SECONDS = 0.15;
/** In CSS pixels from the edge of a figure to the middle of its label. */
const LABEL_GAP = 14;

export function drawCaptions(stage: Stage, view: StationView): void {
  const { atHand, crew, player, time, wanted } = view;
  const below = crownOf(stage) / stage.pixel + LABEL_GAP;
  const { name, position, colour } = objectiveOf(view);
  if (atHand) drawPrompt(stage, player.position, below, PROMPTS[atHand.verb], true);
  if (wanted && isWorking(view))
    drawLabel(
      stage,
      position,
      -2 * below,
      `unbolting the ${name}: ${Math.floor(100 * player.work)}%`,
      colour,
    );
  else addTag(stage, position, -below, name, colour);
  if (view.refusal) drawRefusal(stage, player.position, -below, view.refusal);
  else if (player.isWinded) drawLabel(stage, player.position, -below, "out of breath", PALETTE.text);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, -below, "you", PALETTE.player);
  for (const member of crew) {
    const { id, role, position, isDown, animation } = member;
    if (role === "follower")
      addTag(stage, position, below, isDown ? `${id} is down` : id, isDown ? PALETTE.alarm : COLOURS.juno);
    else if (animation === "sleep") addTag(stage, position, -below, "z z z", PALETTE.calm);
  }
}

export function drawMeters(stage: Stage, { crew }: StationView): void {
  for (const member of crew) {
    const { position } = member;
    const mark = markOf(member);
    const overhead = { x: position.x, y: position.y - crownOf(stage) - LABEL_GAP * stage.pixel };
    if (mark)
      drawMeter(stage, overhead, mark, member.awareness, mark === "!" ? PALETTE.alarm : PALETTE.curious);
  }
}

/** Only those in the view are heard. */
export function drawSpeech(stage: Stage, { barks, crew, time }: StationView): void {
  const crown = crownOf(stage) / stage.pixel;
  for (const member of crew) {
    const { id, position, role, saying } = member;
    const bark = barks.find(({ speaker }) => speaker === id);
    const rise = crown + (markOf(member) ? 2 * METER_RADIUS + 6 : 4);
    if (bark && (role === "follower" || contains(stage.camera, position))) {
      const alpha = Math.min(1, (bark.until - time) / FADE_SECONDS);
      drawBark(stage, { name: id, position, rise, drop: crown + 2 * LABEL_GAP }, bark.text, alpha);
    } else if (saying) drawBubble(stage, position, rise, saying, 0.85);
  }
}

function markOf({ role, state, alert, animation, hidingPlace }: CrewView): "?" | "!" | null {
  if (role === "follower" || animation === "sleep" || hidingPlace !== null) return null;
  if (role === "staff") return alert === "unaware" ? null : alert === "crisis" ? "!" : "?";
  return state === "patrol" ? null : state === "search" || state === "investigate" ? "?" : "!";
}
