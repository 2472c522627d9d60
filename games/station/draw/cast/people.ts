// Each sketch is of a figure one cell wide that faces +x. Every role has an outline of its own.
import { toSeconds } from "../../../clock.js";
import type { Stage } from "../../../kit/camera.js";
import { keepClear } from "../../../kit/captions.js";
import { type Colour, css, mix, PALETTE } from "../../../kit/palette.js";
import { drawAt, drawOval, fillDisc, type Pen } from "../../../kit/shapes.js";
import type { Pose } from "../../../kit/top-down/between.js";
import { swingAt } from "../../../kit/top-down/figure.js";
import type { Body } from "../../state.js";
import type { CrewView, StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { drawPart } from "../props.js";
import { facingAt } from "../set/painter.js";
import { drawMirrored, drawTurned, fillShape, fillSlab, hash, ORIGIN, strokeShape } from "../sketch.js";

type Role = "player" | CrewView["role"] | "zombie";

interface Build {
  readonly coat: Colour;
  readonly size: number;
  /** Where its hands are, if they do not swing. */
  readonly hands?: Hands;
  /** Its head, and whatever it carries. */
  drawHead(pen: Pen, swing: number): void;
}

/** Where the hand on one side is: how far ahead, and how far out. */
type Hands = (side: number, time: number) => readonly [ahead: number, out: number];

const { blood, enamel, ice, ink, iron, juno, steel } = COLOURS;
const SKIN: Colour = [226, 178, 144];
const HAIR: Colour = [84, 54, 38];
const FROSTBITE: Colour = [160, 204, 170];
const CROUCH = 0.84;
/** A pool of blood takes this many seconds to spread. */
const BLEED_SECONDS = 3;

const BUILDS: Readonly<Record<Role, Build>> = {
  // A pack, and a hood with a fur rim.
  player: {
    coat: PALETTE.player,
    size: 1.14,
    drawHead(pen) {
      fillSlab(pen, -0.3, 0, 0.28, 0.48, css(steel), 0.08);
      drawOval(pen, 0.11, 0, 0.17, 0.2, enamel);
      drawOval(pen, 0.01, 0, 0.16, 0.17, mix(PALETTE.player, ink, 0.25));
    },
  },
  // Smaller, with a plait that swings.
  follower: {
    coat: juno,
    size: 0.94,
    drawHead(pen, swing) {
      for (const knot of [3, 2, 1])
        drawOval(pen, -0.1 - 0.16 * knot, 0.02 * knot * knot * swing, 0.11, 0.08, COLOURS.rust);
      drawOval(pen, 0.03, 0, 0.22, 0.22, enamel);
      fillDisc(pen, ORIGIN, 0.09, css(COLOURS.rust));
    },
  },
  // Square shoulders, a visor and a rifle.
  guard: {
    coat: [84, 116, 190],
    size: 1.12,
    hands: (side) => (side > 0 ? [0.26, 0.16] : [0.48, -0.08]),
    drawHead(pen) {
      drawMirrored(pen, () => fillSlab(pen, -0.04, 0.33, 0.36, 0.22, css(mix(steel, enamel, 0.3))));
      fillShape(pen, "M.1 .05H.55V.08H.8V.15H.55V.19H.1Z", ink);
      drawOval(pen, 0, 0, 0.22, 0.21, mix(iron, steel, 0.3));
      strokeShape(pen, "M.11 -.14Q.24 0 .11 .14", 0.07, ice);
    },
  },
  // A bare head, and the tails of a white coat.
  staff: {
    coat: enamel,
    size: 1,
    drawHead(pen) {
      fillShape(pen, "M-.15 -.3L-.42 -.24L-.3 0L-.42 .24L-.15 .3Z", enamel);
      drawOval(pen, 0.07, 0, 0.19, 0.18, SKIN);
      fillDisc(pen, { x: 0, y: 0 }, 0.18, css(HAIR));
    },
  },
  // Both arms out, a lolling head, and ice on its back.
  zombie: {
    coat: [104, 140, 112],
    size: 1.05,
    hands: (side, time) => [0.66 + 0.08 * Math.sin(4 * time + side), 0.22],
    drawHead(pen, swing) {
      fillShape(pen, "M-.1 -.36L-.5 -.36L-.24 -.16L-.6 0L-.24 .1L-.46 .34L-.1 .3Z", ice);
      drawOval(pen, 0.16, 0.06 * swing, 0.19, 0.17, FROSTBITE);
      fillDisc(pen, { x: 0.1, y: 0.06 * swing + 0.05 }, 0.08, css(blood));
    },
  },
};

/** By animation. */
const GESTURES: Readonly<Record<string, Hands>> = {
  work: (side, time) => [0.42 + 0.05 * Math.sin(13 * time + 2 * side), 0.16],
  eat: (side, time) => (side > 0 ? [0.34 + 0.12 * Math.sin(3 * time), 0.08] : [0.34, 0.26]),
  cower: (_, time) => [0.24, 0.13 + 0.02 * Math.sin(45 * time)],
};

/** The dead go first, so that the living step over them. */
export function drawPeople(stage: Stage, { bodies, crew, grid, time, zombies }: StationView): void {
  const { context } = stage;
  for (const body of bodies) drawBody(context, body, time);
  for (const zombie of zombies) drawStanding(stage, "zombie", zombie, time);
  for (const member of crew) {
    const { role, position, animation, isDown, hidingPlace } = member;
    if (hidingPlace !== null) continue;
    if (animation === "sleep") drawLying(context, role, { position, facing: facingAt(grid, position) }, 0);
    else if (isDown) drawLying(context, role, member, 1);
    else drawStanding(stage, role, member, time, GESTURES[animation ?? ""], animation === "cower");
  }
}

export function drawPlayer(stage: Stage, view: StationView, isWorking: boolean): void {
  const { player, time } = view;
  if (player.hidingPlace !== null) return;
  if (player.health <= 0) return drawLying(stage.context, "player", player, 1);
  const hands: Hands | undefined = player.isCarrying
    ? () => [0.44, 0.26]
    : isWorking
      ? GESTURES.work
      : undefined;
  drawStanding(stage, "player", player, time, hands, player.gait === "sneak");
  if (player.isCarrying)
    drawTurned(stage.context, player.position, player.facing, () =>
      drawAt(stage.context, { x: 0.58, y: 0 }, 0.55, drawPart),
    );
}

function drawStanding(
  stage: Stage,
  role: Role,
  { position, facing }: Pose,
  time: number,
  gesture?: Hands,
  isCrouching = false,
): void {
  const { context } = stage;
  const build = BUILDS[role];
  const swing = swingAt(position);
  const hands = gesture ?? build.hands ?? ((side) => [0.1 + 0.16 * swing * side, 0.38]);
  keepClear(stage, position, 0.5);
  fillDisc(context, { x: position.x + 0.04, y: position.y + 0.08 }, 0.46, css(ink, 0.3));
  drawTurned(context, position, facing, () => {
    const size = build.size * (isCrouching ? CROUCH : 1);
    context.scale(size, size);
    drawMirrored(context, (side) => {
      const [ahead, out] = hands(side, time);
      fillSlab(context, -0.2 * swing * side, 0.14, 0.34, 0.17, css(ink), 0.08);
      drawLimb(context, `M0 .3L${ahead} ${out}`, build.coat);
      fillDisc(context, { x: ahead + 0.04, y: out }, 0.07, css(role === "zombie" ? FROSTBITE : SKIN));
    });
    drawTrunk(context, build, 0.21, 0.38);
    build.drawHead(context, swing);
  });
}

/** At full length, with the head ahead. `sprawl` is from 0, with the limbs straight, to 1. */
function drawLying(pen: Pen, role: Role, { position, facing }: Pose, sprawl: number): void {
  const build = BUILDS[role];
  drawTurned(pen, position, facing, () => {
    drawMirrored(pen, (side) => {
      drawLimb(pen, `M-.2 .1L-.45 ${0.1 + 0.12 * sprawl}L-.75 ${0.1 + 0.12 * sprawl * (1 + side)}`, iron);
      drawLimb(
        pen,
        `M.12 .2l${0.2 * sprawl * side - 0.1} ${0.06 + 0.2 * sprawl}l${0.3 * sprawl * side - 0.1} 0`,
        build.coat,
      );
    });
    drawTrunk(pen, build, 0.3, 0.23);
    drawOval(pen, 0.36, 0.05 * sprawl, 0.16, 0.15, role === "zombie" ? FROSTBITE : HAIR);
  });
}

function drawBody(pen: Pen, body: Body, time: number): void {
  const { position, role, tick } = body;
  const spread = Math.min(1, Math.max(0, time - toSeconds(tick)) / BLEED_SECONDS);
  for (let drop = 0; drop < 9; drop++) {
    const away = 0.2 + 0.2 * drop;
    const at = {
      x: position.x + away * (hash(drop, tick) - 0.5),
      y: position.y + away * (hash(tick, drop) - 0.5),
    };
    fillDisc(
      pen,
      at,
      (0.08 + 0.5 * spread) / (1 + 0.12 * drop * drop),
      css(role === "zombie" ? iron : blood),
    );
  }
  drawLying(pen, role, body, 1);
}

function drawLimb(pen: Pen, shape: string, colour: Colour): void {
  strokeShape(pen, shape, 0.21, ink);
  strokeShape(pen, shape, 0.14, colour);
}

/** It leaves the pen ready to outline the head. */
function drawTrunk(pen: Pen, { coat }: Build, depth: number, breadth: number): void {
  pen.strokeStyle = css(ink);
  pen.lineWidth = 0.07;
  drawOval(pen, -0.04, 0, depth, breadth, coat);
}
