// A guest from above. The numbers are a sketch on a figure one cell wide that faces +x.
import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawOval, fillDisc } from "../../kit/shapes.js";
import { crownOf, swingAt } from "../../kit/top-down/figure.js";
import type { GuestView } from "../view.js";

interface Posture {
  readonly hands: readonly [left: Point, right: Point];
  readonly holds?: "glass" | "plate";
  readonly turn?: number;
  readonly size?: number;
}

/** None is near the player's colour or a badge's. The lists' lengths share no factor, so few guests match. */
const CLOTHES: readonly Colour[] = [
  [150, 110, 205],
  [84, 122, 204],
  [196, 112, 164],
  [112, 120, 156],
  [176, 150, 214],
  [134, 78, 140],
  [110, 156, 204],
];
const HAIR: readonly Colour[] = [
  [64, 44, 40],
  [206, 176, 118],
  [132, 80, 52],
  [186, 188, 198],
  [36, 32, 44],
];
const SKIN: readonly Colour[] = [
  [240, 204, 176],
  [204, 152, 112],
  [150, 102, 72],
];
const LEFT = { x: 0.1, y: -0.36 };
const RIGHT = { x: 0.1, y: 0.36 };

/** By animation, given the time. */
const POSTURES: Readonly<Record<string, (time: number) => Posture>> = {
  drink: (time) => ({ hands: [LEFT, { x: 0.38, y: 0.17 + 0.13 * Math.sin(2.5 * time) }], holds: "glass" }),
  eat: (time) => ({
    hands: [
      { x: 0.34 + 0.05 * Math.sin(6 * time), y: -0.12 },
      { x: 0.4, y: 0.2 },
    ],
    holds: "plate",
  }),
  gaze: (time) => ({ hands: mirrored(-0.3, 0.08), turn: 0.22 * Math.sin(1.3 * time) }),
  laugh: (time) => ({ hands: mirrored(0.26, 0.26), size: 1 + 0.05 * Math.sin(16 * time) }),
  dance: (time) => ({
    hands: mirrored(0.14 + 0.1 * Math.sin(8 * time), 0.52),
    turn: 0.55 * Math.sin(4 * time),
  }),
  point: () => ({ hands: [LEFT, { x: 0.68, y: 0.16 }] }),
  pant: (time) => ({ hands: mirrored(0.28, 0.2), size: 0.95 + 0.05 * Math.sin(9 * time) }),
  cower: (time) => ({ hands: mirrored(0.12, 0.13), size: 0.76, turn: 0.09 * Math.sin(30 * time) }),
};

/** `serial` chooses their looks. */
export function drawGuest(stage: Stage, guest: GuestView, serial: number, time: number): void {
  const { context } = stage;
  const { position, facing } = guest;
  const { hands, holds, turn = 0, size = 1 } = postureOf(guest, time + serial);
  const [clothes, hair, skin] = [CLOTHES, HAIR, SKIN].map((colours) => colours[serial % colours.length]);
  const oval = drawOval.bind(null, context);
  const scale = 2 * crownOf(stage) * size;
  context.save();
  context.translate(position.x, position.y);
  context.scale(scale, scale);
  fillDisc(context, { x: 0.03, y: 0.07 }, 0.42, css(PALETTE.night, 0.3));
  context.rotate(facing + turn);
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 0.06;

  const wearsGown = serial % 2 === 0;
  if (wearsGown) oval(-0.07, 0, 0.39, 0.39, mix(clothes, PALETTE.shadow, 0.25));
  oval(-0.03, 0, 0.2, wearsGown ? 0.31 : 0.39, clothes);
  oval(0.09, 0, 0.2, 0.18, skin);
  oval(-0.02, 0, 0.18, 0.2, hair);
  if (wearsGown) oval(-0.22, 0, 0.09, 0.09, hair);
  for (const { x, y } of hands) oval(x, y, 0.085, 0.085, skin);
  const { x, y } = hands[1];
  if (holds === "glass") oval(x + 0.08, y, 0.1, 0.1, PALETTE.sound);
  if (holds === "plate") oval(x + 0.08, y, 0.15, 0.15, PALETTE.text);
  context.restore();
}

function postureOf({ animation, saying, alert, position }: GuestView, time: number): Posture {
  if (animation !== null && animation in POSTURES) return POSTURES[animation](time);
  if (alert === "crisis") return { hands: mirrored(0.24 + 0.08 * Math.sin(14 * time), 0.44) };
  if (saying !== null) return { hands: [LEFT, { x: 0.34, y: 0.3 + 0.08 * Math.sin(7 * time) }] };
  const swing = 0.11 * swingAt(position);
  return {
    hands: [
      { x: LEFT.x - swing, y: LEFT.y },
      { x: RIGHT.x + swing, y: RIGHT.y },
    ],
  };
}

function mirrored(x: number, y: number): Posture["hands"] {
  return [
    { x, y: -y },
    { x, y },
  ];
}
