import { pinned, type Stage } from "../../kit/camera.js";
import { addTag, drawLabel, drawMeter, drawRefusal, METER_RADIUS } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { drawSpeeches, type Speech } from "../../kit/speech.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawPrompt } from "../../kit/top-down/prowler.js";
import { isPanting } from "../rules/player.js";
import type { DreadView, ResidentView } from "../view.js";
import { heightOf } from "./figure.js";
import { frightOf } from "./fright.js";
import { FEAR, MOODS } from "./moods.js";
import { APT, PROMPTS, REMARKS } from "./words.js";

/** Things are named for this many seconds. */
export const INTRODUCTION = 6;

/** In CSS pixels: the bar of fear, and how far it is from the figure's crown. */
const BAR = { width: 34, height: 6, gap: 13 };

export function drawCaptions(stage: Stage, view: DreadView, showsStates: boolean): void {
  const { atHand, player, residents, time } = view;
  const crown = crownOf(stage) / stage.pixel;
  const height = heightOf(stage) / stage.pixel;
  const isIntroduction = time < INTRODUCTION;
  for (const resident of residents) {
    const { position, kind, state } = resident;
    if (showsStates || isIntroduction)
      addTag(
        stage,
        position,
        crown + BAR.gap + 31,
        showsStates ? `${kind}: ${state}` : kind,
        MOODS[state].colour,
      );
    drawFear(stage, resident, crown + BAR.gap);
    if (state === "afraid") drawLabel(stage, position, -height - 12, "strike now", FEAR);
  }
  // The prompt goes under the player and their own state over them, so that the two never meet.
  if (atHand) drawPrompt(stage, player.position, crown + 14, PROMPTS[atHand.verb], true);
  if (view.refusal) drawRefusal(stage, player.position, -crown - 14, view.refusal);
  else if (isPanting(player))
    drawLabel(
      stage,
      player.position,
      -crown - 14,
      player.isWinded ? "out of breath" : "panting",
      PALETTE.hunting,
    );
  else if (isIntroduction) drawLabel(stage, player.position, -crown - 14, "you", PALETTE.player);
  drawSpeeches(
    stage,
    residents.flatMap((resident) => speechOf(view, resident, height) ?? []),
  );
}

/** Each name, with its step of fear. They go under the people, so that they hide nobody. */
export function drawNames(stage: Stage, { residents }: DreadView): void {
  const drop = crownOf(stage) / stage.pixel + BAR.gap + 14;
  for (const resident of residents) {
    const { id, position } = resident;
    const { word, from } = frightOf(resident);
    if (from > 0) drawLabel(stage, position, drop, `${id}, ${word}`, FEAR);
    else drawLabel(stage, position, drop, id, PALETTE.text);
  }
}

function drawFear(stage: Stage, { position, fear }: ResidentView, drop: number): void {
  const { context } = stage;
  const { width, height } = BAR;
  pinned(stage, position, () => {
    context.translate(-width / 2, drop - height / 2);
    context.fillStyle = css(PALETTE.night, 0.85);
    context.strokeStyle = css(FEAR, 0.7);
    context.lineWidth = 1;
    context.beginPath();
    context.roundRect(-1.5, -1.5, width + 3, height + 3, 3);
    context.fill();
    context.stroke();
    context.fillStyle = css(FEAR);
    context.fillRect(0, 0, width * fear, height);
  });
}

function hasMark({ state, awareness }: ResidentView): boolean {
  return state !== "passive" || awareness > 0;
}

/** They go under the people, or a captor's would hide the player. */
export function drawMeters(stage: Stage, { residents }: DreadView): void {
  const rise = heightOf(stage) + (METER_RADIUS + 1) * stage.pixel;
  for (const { position, state, awareness } of residents.filter(hasMark)) {
    const at = { x: position.x, y: position.y - rise };
    if (state === "attack") drawMeter(stage, at, "!", awareness, PALETTE.alarm);
    else if (state !== "afraid") drawMeter(stage, at, "?", awareness, PALETTE.curious);
  }
}

function speechOf({ remarks, time }: DreadView, resident: ResidentView, height: number): Speech | undefined {
  const { id, position, state } = resident;

  const isApt = (type: string): boolean => type in REMARKS && (APT[state]?.includes(type) ?? true);
  const remark = remarks.findLast(({ agent, type }) => agent === id && isApt(type));
  const rise = height + (hasMark(resident) ? 2 * METER_RADIUS + 6 : 2);
  return remark && { id, position, rise, lines: REMARKS[remark.type], age: time - remark.time };
}
