// A skeletal thing with eight legs, two claws and a long tail. It is sketched for a radius of 1, facing +x.
import { castRay, distance, type Grid, type Point, pointAt, pointBetween, bearing } from "earshot";
import type { Stage } from "../../../kit/camera.js";
import { keepClear } from "../../../kit/captions.js";
import { css, mix } from "../../../kit/palette.js";
import { fillDisc, fillGlow, type Pen } from "../../../kit/shapes.js";
import type { MonsterView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { drawMirrored, drawTurned, fillShape, hash, ORIGIN, strokeLine, strokeShape } from "../sketch.js";
import { postureOf } from "./postures.js";

type Posture = ReturnType<typeof postureOf>;

const { blood, bone } = COLOURS;
const HIDE = [6, 6, 10] as const;
const SHEEN = mix(bone, HIDE, 0.18);
/** Along its body: where each pair of legs joins it, where their feet would like to be, and how far their knees bow back. */
const LEGS = [
  { hip: 0.3, foot: 1.35, bow: 0.75 },
  { hip: 0.1, foot: 0.45, bow: 0.35 },
  { hip: -0.12, foot: -0.8, bow: -0.5 },
  { hip: -0.36, foot: -1.8, bow: -0.7 },
];
const TAIL = { joints: 12, step: 0.18, coil: 0.42 };
const RIBS = 6;
const NECK = 0.62;
const EYES = [
  { x: 0.5, y: 0.1, radius: 0.05 },
  { x: 0.38, y: 0.17, radius: 0.04 },
  { x: 0.25, y: 0.19, radius: 0.028 },
];

export function drawMonster(stage: Stage, grid: Grid, monster: MonsterView, time: number): void {
  const { context } = stage;
  const posture = postureOf(monster);
  keepClear(stage, monster.position, monster.radius);
  fillGlow(context, monster.position, 2.6 * monster.radius, HIDE, 0.75);
  LEGS.forEach((leg, i) => [-1, 1].forEach((side) => drawLeg(context, grid, monster, posture, leg, side, i)));
  inBody(context, monster, posture, () => {
    drawTail(context, posture, crampOf(grid, monster), time);
    drawMirrored(context, (side) => drawClaw(context, posture, side * Math.sin(posture.tempo * time)));
    drawMirrored(context, () => drawTrunk(context, posture, time));
    inHead(context, posture, time, () => drawMirrored(context, () => drawSkull(context, posture, time)));
  });
}

/** They shine in the dark. */
export function drawEyes({ context }: Stage, monster: MonsterView, time: number): void {
  const posture = postureOf(monster);
  inBody(context, monster, posture, () =>
    inHead(context, posture, time, () => {
      fillGlow(context, { x: 0.45, y: 0 }, 0.6 + 0.5 * posture.jaws, posture.eyes, 0.4);
      drawMirrored(context, () => {
        for (const eye of EYES)
          fillDisc(context, eye, eye.radius, css(mix(posture.eyes, [255, 255, 255], 0.2)));
      });
    }),
  );
}

function inBody(
  pen: Pen,
  { position, facing, radius }: MonsterView,
  { rearing }: Posture,
  draw: () => void,
): void {
  drawTurned(pen, position, facing, () => {
    const size = radius * (1 + 0.35 * rearing);
    pen.scale(size, size);
    pen.translate(-0.25 * rearing, 0);
    draw();
  });
}

function inHead(pen: Pen, { stretch, sweep, tempo }: Posture, time: number, draw: () => void): void {
  drawTurned(pen, { x: NECK * stretch, y: 0 }, sweep * Math.sin(tempo * time), draw);
}

/**
 * A foot stays on a point of a lattice until the body has moved on, and then steps to the next. So the gait comes
 * from the position alone, and keeps pace with any speed. A foot that meets a wall braces against it.
 */
function drawLeg(
  pen: Pen,
  grid: Grid,
  monster: MonsterView,
  posture: Posture,
  leg: (typeof LEGS)[number],
  side: number,
  i: number,
): void {
  const { position, facing, radius } = monster;
  const { stance, stretch, stride } = posture;
  const along = (x: number): Point => pointAt(position, facing, x * stretch * radius);
  const plant = (value: number, offset: number): number => {
    const steps = value / (stride * radius) + offset;
    const lift = Math.min(1, Math.max(0, 2.5 * (steps - Math.floor(steps)) - 0.75));
    return (Math.floor(steps) + lift * lift * (3 - 2 * lift) - offset) * stride * radius;
  };
  const hip = along(leg.hip);
  const rest = pointAt(
    along(leg.foot),
    facing + (side * Math.PI) / 2,
    stance * radius * (1 - 0.16 * Math.abs(leg.foot)),
  );
  const wanted = { x: plant(rest.x, hash(i, side)), y: plant(rest.y, hash(side, i)) };
  const way = bearing(position, wanted);
  const foot = pointAt(
    position,
    way,
    Math.min(distance(position, wanted), 0.2 + castRay(grid, position, way, 3)),
  );
  const slack = Math.sqrt(Math.max(0.04, 1 - (distance(hip, foot) / (2.6 * radius)) ** 2));
  const bend = (side * Math.PI) / 2;
  const knee = pointAt(pointBetween(hip, foot, 0.5), bearing(hip, foot) + bend, leg.bow * slack * radius);
  drawLimb(pen, hip, knee, foot, 0.17 * radius);
}

/** A thigh, and a shin that tapers to a point. */
function drawLimb(pen: Pen, root: Point, joint: Point, tip: Point, width: number): void {
  const length = distance(joint, tip);
  strokeLine(pen, [root, joint], width, css(HIDE));
  strokeLine(pen, [root, joint], 0.25 * width, css(SHEEN));
  drawTurned(pen, joint, bearing(joint, tip), () => {
    fillShape(pen, `M${-1.6 * width} 0L0 ${0.6 * width}L${length} 0L0 ${-0.6 * width}Z`, HIDE);
    fillShape(pen, `M${-width} 0L0 ${0.22 * width}L${length} 0L0 ${-0.22 * width}Z`, SHEEN);
  });
}

/** From 0, with room behind it for its whole tail, to 1, with its back to a wall. */
function crampOf(grid: Grid, { position, facing, radius }: MonsterView): number {
  const length = (1 + TAIL.joints * TAIL.step) * radius;
  const room = [-0.2, -0.1, 0, 0.1, 0.2].map(
    (turn) => castRay(grid, position, facing + Math.PI + turn, length) / length,
  );
  return Math.min(1, 2 * (1 - room.reduce((sum, share) => sum + share) / room.length));
}

/** It coils where it has no room to trail. */
function drawTail(pen: Pen, { curl, lash, stretch, tempo }: Posture, cramp: number, time: number): void {
  pen.save();
  pen.rotate(Math.PI);
  pen.translate(0.75 * stretch, 0);
  for (let joint = 0; joint < TAIL.joints; joint++) {
    const girth = 0.2 * (1 - joint / TAIL.joints) + 0.05;
    pen.rotate((curl || TAIL.coil * cramp) + lash * Math.sin(tempo * time - 0.6 * joint));
    fillShape(pen, `M-.1 0L.16 ${girth}L.26 0L.16 ${-girth}Z`, HIDE);
    strokeShape(pen, `M.13 ${0.6 * girth}L.02 0L.13 ${-0.6 * girth}`, 0.035, SHEEN);
    pen.translate(TAIL.step * stretch, 0);
  }
  fillShape(pen, "M-.05 0L.08 .1L.6 0L.08 -.1Z", bone);
  pen.restore();
}

function drawClaw(pen: Pen, { claws, rearing, stretch }: Posture, twitch: number): void {
  const shoulder = { x: 0.4 * stretch, y: 0.15 };
  const elbow = pointAt(shoulder, claws + 0.45, 0.7 + 0.25 * rearing);
  drawLimb(pen, shoulder, pointBetween(shoulder, elbow, 0.9), elbow, 0.18);
  drawTurned(pen, elbow, claws - 0.7 + 0.08 * twitch, () => {
    const blade = "M-.3 .02Q.6 .34 1.45 -.25Q.85 .08 .66 .03L.56 -.07L.5 .04L.36 -.08L.3 .03L.1 -.08Z";
    strokeShape(pen, blade, 0.07, HIDE);
    fillShape(pen, blade, bone);
    fillShape(pen, "M.85 .08Q1.15 -.04 1.45 -.25Q1.05 -.02 .75 .03Z", blood);
  });
}

/** Half of a ribcage, which swells as it breathes. */
function drawTrunk(pen: Pen, { spines, stretch }: Posture, time: number): void {
  pen.scale(stretch, (1 + 0.05 * Math.sin(3 * time)) / Math.sqrt(stretch));
  fillShape(pen, "M.7 -.02V.14Q.3 .6 -.25 .36Q-.5 .16 -.9 .2V-.02Z", HIDE);
  fillShape(pen, "M.45 -.02Q.2 .4 -.4 -.02Z", blood, 0.8);
  for (let rib = 0; rib < RIBS; rib++) {
    const [x, reach] = [0.5 - 0.2 * rib, 0.38 - 0.045 * Math.abs(rib - 1.5) ** 1.3];
    strokeShape(pen, `M${x} .04q.04 ${0.7 * reach} -.17 ${reach - 0.04}`, 0.05, bone);
    fillShape(pen, `M${x - 0.08} ${reach - 0.05}l${-0.3} ${0.5 * spines}l.14 ${-0.5 * spines}z`, HIDE);
    fillShape(pen, `M${x + 0.08} 0l-.1 .07l-.1 -.07z`, bone);
  }
}

/** Half of a long skull, and one of the two jaws that open sideways. */
function drawSkull(pen: Pen, { jaws, tempo }: Posture, time: number): void {
  const gape = jaws * (0.5 + 0.08 * Math.sin(2 * tempo * time));
  fillShape(pen, `M.4 -.01V.14L.85 ${0.55 * gape}L.7 -.01Z`, mix(blood, COLOURS.emergency, 0.3));
  drawTurned(pen, { x: 0.4, y: 0.1 }, gape, () => {
    const jaw = "M0 .1Q.45 .18 .72 -.12L.5 -.02L.46 -.14L.38 0L.32 -.13L.25 0L.18 -.12L.1 0Z";
    strokeShape(pen, jaw, 0.05, HIDE);
    fillShape(pen, jaw, bone);
  });
  const skull = "M.66 -.01Q.6 .22 .3 .27L-.22 .4L-.02 .17L-.2 -.01Z";
  fillShape(pen, skull, HIDE);
  strokeShape(pen, "M.64 .02Q.58 .22 .3 .26L-.2 .39M.36 0L.05 .1M.2 0L-.08 .06", 0.035, SHEEN);
  fillDisc(pen, ORIGIN, 0.04, css(bone));
}
