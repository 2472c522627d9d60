import { clamp, doorAt } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, strokeRing } from "../../kit/shapes.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawLocker } from "../../kit/top-down/locker.js";
import { isReady, TIMING } from "../rules/props.js";
import type { Prop } from "../state.js";
import { audienceOf, type DreadView } from "../view.js";
import { FEAR } from "./moods.js";

/** How long a clock takes to fall and a radio plays, in seconds. */
const FALL_SECONDS = 0.25;
const TUNE_SECONDS = 2.5;
const SPENT = 0.5;

export function drawProps(stage: Stage, { grid, props }: DreadView): void {
  const { context, pixel } = stage;
  const size = 2.3 * crownOf(stage);
  for (const prop of props) {
    const { trick, position, age } = prop;
    if (trick === "knock" && !doorAt(grid, position)) drawLocker(stage, position, !isReady(prop), null);
    if (trick === "knock") continue;
    const { sounds, resets } = TIMING[trick];
    const seconds = toSeconds(age ?? 0);
    const isSpent = seconds > sounds + TUNE_SECONDS;
    if (isSpent) strokeRing(context, position, 0.62 * size, 1.5 * pixel, css(FEAR, 0.6), seconds / resets);
    else fillGlow(context, position, 1.4, FEAR, isReady(prop) ? 0.25 : 0.6);
    drawAt(context, position, size, () => {
      const isShaking = !isReady(prop) && !isSpent && (trick === "radio" || seconds < sounds);
      const fall = trick === "clock" ? clamp((seconds - sounds) / FALL_SECONDS + 1, 0, 1) : 0;
      context.rotate((isShaking ? 0.14 * Math.sin(22 * seconds) : 0) + (fall * fall * Math.PI) / 2);
      context.globalAlpha = isSpent ? SPENT : 1;
      SKETCHES[trick](context);
    });
  }
}

/** Each is one unit across. */
export const SKETCHES = {
  radio(context: CanvasRenderingContext2D): void {
    drawCabinet(context, "M-0.42 0.32V-0.08Q-0.42 -0.2 -0.3 -0.2H0.3Q0.42 -0.2 0.42 -0.08V0.32Z");
    strokeRing(context, { x: -0.15, y: 0.06 }, 0.11, 0.1, css(PALETTE.night));
    context.lineWidth = 0.06;
    context.stroke(new Path2D("M0.13 -0.04H0.3M0.13 0.07H0.3M0.13 0.18H0.3"));
    context.strokeStyle = css(PALETTE.text);
    context.stroke(new Path2D("M-0.15 -0.24L0.26 -0.46"));
  },
  clock(context: CanvasRenderingContext2D): void {
    drawCabinet(
      context,
      "M-0.24 0.48V0.36H-0.16V-0.02H-0.25V-0.36Q0 -0.64 0.25 -0.36V-0.02H0.16V0.36H0.24V0.48Z",
    );
    fillDisc(context, { x: 0, y: -0.23 }, 0.17, css(PALETTE.text));
    fillDisc(context, { x: 0, y: 0.27 }, 0.07, css(PALETTE.night));
    context.lineWidth = 0.045;
    context.stroke(new Path2D("M0 -0.35V-0.23H0.1M0 0.02V0.25"));
  },
};

function drawCabinet(context: CanvasRenderingContext2D, outline: string): void {
  const shape = new Path2D(outline);
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 0.1;
  context.stroke(shape);
  context.fillStyle = css(mix(PALETTE.wood, PALETTE.lamplight, 0.4));
  context.fill(shape);
}

/** Each prop that somebody would hear says how much it would frighten them. */
export function labelProps(stage: Stage, view: DreadView, isIntroduction: boolean): void {
  const rise = -crownOf(stage) / stage.pixel - 11;
  for (const { trick, position } of view.props.filter(isReady)) {
    const frights = audienceOf(view, trick, position).map(({ frights }) => frights[trick]);
    const words = [
      ...(isIntroduction && (trick !== "knock" || frights.length > 0) ? [trick] : []),
      ...(frights.length > 0 ? [`+${Math.round(100 * Math.max(...frights))}%`] : []),
    ];
    if (words.length > 0) addTag(stage, position, rise, words.join(" "), FEAR);
  }
}

/** Brackets round the prop that a throw would hit. */
export function drawSights(stage: Stage, { position }: Prop): void {
  drawAt(stage.context, position, 1.5 * crownOf(stage), (context) => {
    context.strokeStyle = css(PALETTE.player);
    context.lineWidth = 0.11;
    context.stroke(new Path2D("M-1 -0.5V-1H-0.5M0.5 -1H1V-0.5M1 0.5V1H0.5M-0.5 1H-1V0.5"));
  });
}
