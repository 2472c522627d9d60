// The creature's goal and plan, in a thought bubble that is always shown.
import { clamp } from "earshot";
import { contains } from "../../kit/box.js";
import { pinned, type Stage } from "../../kit/camera.js";
import { keepBoxClear, keepClear } from "../../kit/captions.js";
import { setType } from "../../kit/lettering.js";
import { css, PALETTE } from "../../kit/palette.js";
import { fillDisc } from "../../kit/shapes.js";
import { HEARTS } from "../state.js";
import type { IsleView } from "../view.js";
import { CREATURE_SIZE } from "./beings.js";
import { ISLE } from "./colours.js";
import { fillHeart } from "./marks.js";

/** In CSS pixels. */
const BUBBLE = { padding: 10, line: 15, tail: 16, heart: 9 };

export function drawThought(stage: Stage, { creature }: IsleView): void {
  const { context, camera, pixel } = stage;
  const { position, thought, progress, hearts } = creature;
  const { padding, line, tail, heart } = BUBBLE;
  if (!contains(camera, position)) return;
  keepClear(stage, position, CREATURE_SIZE + heart * pixel);
  pinned(stage, position, () => {
    const radius = CREATURE_SIZE / pixel;
    for (let i = 0; i < HEARTS; i++)
      fillHeart(
        context,
        { x: (i - (HEARTS - 1) / 2) * (heart + 3), y: radius + 7 },
        heart,
        i < hearts ? css(ISLE.berry) : css(PALETTE.edge, 0.35),
      );
    if (!thought) return;

    const { name } = thought.goal;
    const steps = thought.plan.map(({ name }) => name).join(" › ");
    const plan = steps === name.toLowerCase() ? "" : steps;
    const width = Math.max(setType(context, 700, 12, name), setType(context, 500, 11, plan)) + 2 * padding;
    const height = (plan ? 2 : 1) * line + padding;
    const left = clamp(
      -width / 2,
      (camera.left - position.x) / pixel,
      (camera.right - position.x) / pixel - width,
    );
    const above = -1.5 * radius - tail - height;
    // Pushed down by the top of the screen, it would hide the creature.
    const top = above >= (camera.top - position.y) / pixel ? above : radius + 2 * heart;
    keepBoxClear(stage, position, { left, top, right: left + width, bottom: top + height });
    const paper = css(PALETTE.text);
    if (top === above) {
      fillDisc(context, { x: 5, y: top + height + 5.5 }, 3.5, paper);
      fillDisc(context, { x: 1, y: top + height + 13 }, 2, paper);
    }
    context.fillStyle = paper;
    context.beginPath();
    context.roundRect(left, top, width, height, 13);
    context.fill();
    context.fillStyle = css(PALETTE.wall);
    context.fillText(plan, left + width / 2, top + padding / 2 + 1.5 * line);
    if (progress !== null)
      context.fillRect(left + padding, top + height - 4, (width - 2 * padding) * progress, 2);
    setType(context, 700, 12, name);
    context.fillStyle = css(PALETTE.night);
    context.fillText(name, left + width / 2, top + padding / 2 + line / 2 + 0.5);
  });
}
