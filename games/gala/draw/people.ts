import { toSeconds } from "../../clock.js";
import { contains, grow } from "../../kit/box.js";
import { pinned, type Stage } from "../../kit/camera.js";
import { addTag, drawLabel, drawRefusal, keepClear } from "../../kit/captions.js";
import { controlName } from "../../kit/key-names.js";
import { css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import { crownOf, drawFigure, swingAt } from "../../kit/top-down/figure.js";
import { drawProwler } from "../../kit/top-down/prowler.js";
import { type GalaView, peopleIn, type Person } from "../view.js";
import { drawGuest } from "./guest.js";
import { BADGE_RADIUS, drawBadge, RUNGS } from "./rungs.js";
import { PROMPTS } from "./words.js";

const GUARD_SIZE = 1.2;
/** A new badge starts this much too large, and settles in so many seconds. */
const POP = { size: 0.5, seconds: 0.35 };
/** The player and the guards are pointed out for this many seconds. */
const INTRODUCTION = 5;

/** The player and the guards go over the guests' badges, so that a crowd never hides a chase. */
export function drawPeople(stage: Stage, view: GalaView): void {
  const { guests, guards, player, time } = view;
  const near = grow(stage.camera, 1);
  guests.forEach((guest, i) => contains(near, guest.position) && drawGuest(stage, guest, i, time));
  drawBadges(stage, guests, view);
  for (const { position, facing, alert } of guards) {
    keepClear(stage, position, crownOf(stage));
    const [colour, swing] = [RUNGS[alert].colour, swingAt(position)];
    drawFigure(stage, {
      position,
      facing,
      colour,
      coat: PALETTE.text,
      wears: "cap",
      swing,
      size: GUARD_SIZE,
    });
  }
  drawBadges(stage, guards, view);
  if (time < INTRODUCTION)
    for (const { position } of guards.filter(({ alert }) => alert === "unaware"))
      addTag(stage, position, -crownOf(stage) / stage.pixel - 16, "security", PALETTE.text);
  drawProwler(stage, player);
}

function drawBadges(stage: Stage, people: readonly Person[], view: GalaView): void {
  const { context, pixel } = stage;
  for (const { id, position, alert } of people) {
    if (alert === "unaware") continue;
    const start = view.starts.findLast((each) => each.id === id);
    const novelty = start ? Math.max(0, 1 - (view.time - toSeconds(start.tick)) / POP.seconds) : 0;
    pinned(stage, { x: position.x, y: position.y - crownOf(stage) - (BADGE_RADIUS - 3) * pixel }, () => {
      context.scale(1 + POP.size * novelty, 1 + POP.size * novelty);
      drawBadge(context, alert);
    });
  }
}

/** How a theft is going, what the button would do, and whether it is safe to. */
export function drawPlayerCaptions(stage: Stage, view: GalaView): void {
  const { context, pixel } = stage;
  const { atHand, player, time } = view;
  const drop = crownOf(stage) / pixel + 14;
  if (view.refusal) drawRefusal(stage, player.position, -drop, view.refusal);
  else if (time < INTRODUCTION) drawLabel(stage, player.position, -drop, "you", PALETTE.player);
  if (!atHand) {
    if (player.isWinded) drawLabel(stage, player.position, drop, "out of breath", PALETTE.text);
    return;
  }

  if (player.theft) {
    strokeRing(context, atHand.position, 0.6, 7 * pixel, css(PALETTE.night, 0.8));
    strokeRing(context, atHand.position, 0.6, 4 * pixel, css(PALETTE.player), player.theft.progress);
  }
  const { length: eyes } = peopleIn(view).filter(({ isLooking }) => isLooking);
  const button = controlName(stage, "KeyE", "Use");
  // On the side away from the valuable, so as not to hide it, unless a refusal is there.
  const side = !view.refusal && atHand.position.y > player.position.y + 0.3 ? -drop : drop;
  if (atHand.verb === "lift" && eyes > 0) {
    const text = player.theft ? `seen by ${eyes}!` : `wait: ${eyes} looking`;
    drawLabel(stage, player.position, side, text, player.theft ? PALETTE.alarm : PALETTE.curious);
  } else if (!player.theft)
    drawLabel(stage, player.position, side, PROMPTS[atHand.verb](button), PALETTE.player);
}
