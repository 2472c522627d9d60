// The two kinds of body, drawn facing right with their feet on the origin.
import { lerp } from "earshot";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow } from "../../kit/shapes.js";
import { HAUNT } from "./colours.js";

export interface Pose {
  readonly x: number;
  readonly facing: number;
  /** From 0, standing, to 1, running. The legs take their phase from `x`, so feet do not slide. */
  readonly effort: number;
  readonly time: number;
  readonly alpha: number;
}

/** How the monster holds its arm: 0 hanging, 1 drawn back, and 2 at full stretch, `reach` metres ahead. */
export interface Claw {
  readonly stage: number;
  readonly reach: number;
}

type Context = CanvasRenderingContext2D;

const PHASE_PER_METRE = Math.PI / 0.8;

export function drawPerson(context: Context, pose: Pose, coat: Colour, fall = 0): void {
  posed(context, pose, (swing) => {
    context.rotate(0.12 * pose.effort - (fall * Math.PI) / 2);
    context.translate(0.15 * fall, 0);
    const dark = mix(coat, PALETTE.night, 0.45);
    line(context, [34, 44, 66], 0.14, `M0-.7L${-swing * 0.5} -.36L${-swing - 0.03} -.06h.08`);
    line(context, [52, 66, 96], 0.14, `M0-.7L${swing * 0.6 + 0.03} -.38L${swing} -.06h.08`);
    context.translate(0, 0.012 * Math.sin(2.2 * pose.time) - 0.08 * Math.abs(swing));
    line(context, coat, 0.38, "M0-.78V-1.1");
    fillDisc(context, { x: 0.01, y: -1.42 }, 0.22, css(coat));
    fillDisc(context, { x: 0.09, y: -1.41 }, 0.14, css(HAUNT.skin));
    fillDisc(context, { x: 0.15, y: -1.44 }, 0.026, css(PALETTE.night));
    line(context, dark, 0.11, `M0-1.12L${0.06 - swing * 0.3} -.9L${0.26 - swing * 0.2} -.86`);
  });
}

export function drawMonster(context: Context, pose: Pose, eyes: Colour, { stage, reach }: Claw): void {
  posed(context, pose, (swing) => {
    const sway = 0.03 * Math.sin(1.7 * pose.time);
    const [raised, struck] = [Math.min(stage, 1), Math.max(stage - 1, 0)];
    const between = (hanging: number, back: number, out: number): number =>
      lerp(lerp(hanging, back, raised), out, struck);
    const head = { x: between(0.42, 0.2, 0.62) + 0.1 * pose.effort, y: between(-1.92, -2.15, -1.7) + sway };
    const hand = { x: between(0.42 - swing * 0.6, -0.35, reach - 0.2), y: between(-0.62, -2.85, -0.8) };
    const elbow = { x: between(0.16, -0.6, reach / 2), y: between(-1.2, -2.2, -1.55) };
    const limbs =
      `M-.1-1.1L${0.2 + swing * 0.6} -.72L${swing - 0.12} -.34L${swing} -.04h.16` +
      `M-.1-1.1L${0.2 - swing * 0.6} -.72L${-swing - 0.2} -.34L${-swing - 0.08} -.04h.16` +
      `M0-1.8L-.34-1.25L${swing * 0.6 - 0.3} -.66M.1-1.8L${elbow.x} ${elbow.y}L${hand.x} ${hand.y}`;
    const body =
      `M-.26-1L-.44-1.5l-.14-.1.17-.1-.1-.22.2-.02-.02-.24.2.08.08-.2.12.14L${head.x} ${head.y - 0.16}` +
      `L${head.x} ${head.y + 0.12}Q.16-1.6.1-1l-.1.2-.08-.16-.1.22z`;
    const skull = `M${head.x - 0.2} ${head.y - 0.1}l-.1-.42.24.26h.12l.14-.3.04.38q.16.2.02.5l-.3-.08z`;
    const talons = [-0.1, 0.04, 0.17].map(
      (spread) => `M${hand.x} ${hand.y}q${spread + 0.1} .1 ${spread + 0.04} .3`,
    );

    fillGlow(context, { x: 0, y: -1.4 }, 1.5, eyes, 0.28);
    // A rim of light, so that black shows against the dark.
    const rim = mix(eyes, HAUNT.hide, 0.45);
    line(context, rim, 0.15, limbs);
    line(context, rim, 0.05, body + skull);
    line(context, HAUNT.hide, 0.105, limbs);
    context.fillStyle = css(HAUNT.hide);
    for (const path of [body, skull]) context.fill(new Path2D(path));
    line(context, PALETTE.text, 0.028, talons.join(""));
    fillGlow(context, { x: head.x + 0.12, y: head.y }, 0.32, eyes, 0.8);
    line(context, mix(eyes, PALETTE.text, 0.6), 0.045, `M${head.x} ${head.y - 0.04}l.07.035m.1 0l.06-.035`);
    line(context, PALETTE.text, 0.016, `M${head.x} ${head.y + 0.13}l.04.07.04-.05.04.08.04-.06.04.07.03-.07`);
  });
}

/** `draw` is told how far ahead the leading foot is. */
function posed(context: Context, { x, facing, effort, alpha }: Pose, draw: (swing: number) => void): void {
  context.save();
  context.globalAlpha = alpha;
  context.translate(x, 0);
  context.fillStyle = css(PALETTE.night, 0.45);
  context.beginPath();
  context.ellipse(0, 0.02, 0.42, 0.08, 0, 0, 2 * Math.PI);
  context.fill();
  context.scale(facing, 1);
  draw(effort === 0 ? 0.05 : (0.18 + 0.24 * effort) * Math.sin(x * PHASE_PER_METRE));
  context.restore();
}

function line(context: Context, colour: Colour, width: number, path: string): void {
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}
