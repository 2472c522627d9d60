// The words in and over the room.
import type { Box } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { drawLabel, drawRefusal } from "../../kit/captions.js";
import { controlName } from "../../kit/key-names.js";
import { drawPanel, setType, wrap, write } from "../../kit/lettering.js";
import { PALETTE } from "../../kit/palette.js";
import { atHand } from "../rules/at-hand.js";
import type { HauntView } from "../view.js";
import { HAUNT } from "./colours.js";
import { drawRelic } from "./relics.js";
import { middleOfDoor } from "./set.js";
import { errandOf, HOUSE_MOVED, omensOf } from "./words.js";

/** In metres, upwards being negative: just over the bar of breath. */
const OVERHEAD = -1.9;

/** What to press for the item or the door at hand, and the names of the other items. */
export function drawPrompts(stage: Stage, { room, player, wanted, phase, refusal }: HauntView): void {
  const [take, enter] = [controlName(stage, "KeyE", "Take:"), controlName(stage, "KeyW", "Door:")];
  const near = player.spell || player.carrying ? null : atHand(room.items, player.spot.x);
  for (const item of phase === "ritual" ? room.items : []) {
    const isWanted = item.name === wanted?.name;
    const text =
      item !== near ? item.name : isWanted ? `${take} pick up the ${item.name}` : `${item.name}: not wanted`;
    drawLabel(stage, { x: item.x, y: 0.34 }, 0, text, isWanted ? PALETTE.loot : HAUNT.quiet);
  }
  const door = player.spell ? null : atHand(room.doors, player.spot.x);
  if (door?.side === "back" && !door.isLocked && !near)
    drawLabel(stage, { x: middleOfDoor(door), y: 0.34 }, 0, `${enter} go through`, PALETTE.text);
  if (refusal && !player.spell) drawRefusal(stage, { x: player.spot.x, y: OVERHEAD }, -8, refusal);
}

/** The room's name over the errand, with a picture of the wanted item. */
export function drawBanner(context: CanvasRenderingContext2D, box: Box, view: HauntView): void {
  const { room, wanted, player, phase } = view;
  const [x, within] = [(box.left + box.right) / 2, box.right - box.left - 70];
  const errand = errandOf(view);
  const size = within < 500 ? 14 : 18;
  const width = Math.min(within, setType(context, 700, size, errand));
  const colour = phase === "ritual" ? PALETTE.loot : PALETTE.player;
  write(context, room.name.toUpperCase(), x, box.top + 10, { colour: HAUNT.quiet, size: 11, weight: 600 });
  write(context, errand, x, box.top + 28, { colour, size, weight: 700, within });
  if (wanted && player.spell?.kind !== "turning")
    drawRelic(context, wanted.name, x - width / 2 - 20, box.top + 39, 70);
}

/** Under the room, or as near as fits, after a death. */
export function drawOmens(context: CanvasRenderingContext2D, foot: Box, view: HauntView): void {
  const omens = omensOf(view);
  if (omens.length === 0) return;
  const [x, most] = [(foot.left + foot.right) / 2, Math.min(560, foot.right - foot.left - 40)];
  const size = most < 400 ? 11 : 14;
  setType(context, 500, size, "");
  const lines = [HOUSE_MOVED, ...omens].flatMap((omen) => wrap(context, omen, most));
  const half = Math.max(...lines.map((line) => context.measureText(line).width)) / 2 + 16;
  const step = 1.4 * size;
  const top = Math.min(foot.top, foot.bottom - (lines.length + 1.2) * step);
  drawPanel(
    context,
    { left: x - half, top, right: x + half, bottom: top + (lines.length + 0.8) * step },
    0.92,
  );
  for (const [i, line] of lines.entries())
    write(context, line, x, top + (i + 0.9) * step, { colour: i === 0 ? HAUNT.quiet : HAUNT.ritual, size });
}
