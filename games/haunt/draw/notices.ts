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
/** In CSS pixels, but for the height of a line, which is by the size of its type. */
const OMENS = { widest: 620, padding: 10, leading: 1.35 };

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

interface Omens {
  readonly box: Box;
  readonly lines: readonly string[];
  readonly size: number;
}

/** What a death has changed: at the top of an area, or as near as fits. */
export function layOutOmens(context: CanvasRenderingContext2D, area: Box, view: HauntView): Omens | null {
  const omens = omensOf(view);
  if (omens.length === 0) return null;
  const [x, half] = [(area.left + area.right) / 2, Math.min(OMENS.widest, area.right - area.left) / 2];
  const size = half < 220 ? 11 : 14;
  setType(context, 500, size, "");
  const lines = [HOUSE_MOVED, ...omens].flatMap((omen) => wrap(context, omen, 2 * (half - OMENS.padding)));
  const height = (lines.length + 0.8) * OMENS.leading * size;
  const top = Math.min(area.top, area.bottom - height);
  return { box: { left: x - half, top, right: x + half, bottom: top + height }, lines, size };
}

export function drawOmens(context: CanvasRenderingContext2D, { box, lines, size }: Omens): void {
  drawPanel(context, box);
  for (const [i, line] of lines.entries())
    write(context, line, (box.left + box.right) / 2, box.top + (i + 0.9) * OMENS.leading * size, {
      colour: i === 0 ? HAUNT.quiet : HAUNT.ritual,
      size,
    });
}
