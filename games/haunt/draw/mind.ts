// The panels beside the plan: the monster's state, and how it scored the doors of its room.
import type { Box } from "../../kit/box.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import type { News, World } from "../state.js";
import { HAUNT } from "./colours.js";
import { drawToken } from "./plan.js";

type Context = CanvasRenderingContext2D;

const PADDING = 12;
const ROW = 19;
const NOISES: Partial<Record<News["type"], string>> = {
  walk: "your step",
  run: "you running",
  door: "your door",
  item: "your pick-up",
  zap: "your zap",
  house: "just the house",
};

export function drawMind(context: Context, box: Box, { stalker, state }: World): void {
  const { heading, row } = openPanel(context, box);
  const { lastSound, hunger, engageRange } = stalker;
  const { stand, walk, run } = state.model.shares;
  heading(`It is ${stalker.state}`, stalker.state === "pursuing" ? PALETTE.alarm : PALETTE.text);
  drawToken(context, { x: box.right - PADDING - 7, y: box.top + 0.9 * ROW }, PALETTE.alarm, true);
  if (state.phase === "ritual") {
    row("hunger", `${Math.round(100 * hunger)}%`, hunger);
    row("attacks within", `${engageRange.toFixed(1)} m`);
  }
  row("last noise", lastSound ? `volume ${lastSound.volume.toFixed(1)}` : "none");
  if (state.lastHeard) row("which was", NOISES[state.lastHeard.noise.type]!);
  heading("It expects you to", PALETTE.edge);
  for (const [gait, share] of Object.entries({ stand, walk, run }))
    row(gait, `${Math.round(100 * share)}%`, share);
}

export function drawDoorScores(context: Context, box: Box, { stalker, survey }: World): void {
  const { heading, row } = openPanel(context, box);
  const room = survey.rooms.get(stalker.spot.room)!;
  const scores = stalker.doorScores.map(({ score }) => score);
  const [least, most] = [Math.min(...scores) - 1, Math.max(...scores)];
  heading(`Its doors from the ${room.name}`, PALETTE.edge);
  for (const { id, name } of room.doors) {
    const { score, isChosen } = stalker.doorScores.find(({ door }) => door === id) ?? {};
    if (score === undefined) row(name, stalker.blocking === id ? "held shut" : "–");
    else row(`${isChosen ? "› " : ""}${name}`, score.toFixed(2), (score - least) / (most - least));
  }
  if (scores.length === 0) row("It is not weighing any now.", "");
}

/** Writes down a panel line by line, for as long as there is room. */
function openPanel(
  context: Context,
  box: Box,
): {
  heading: (text: string, colour: Colour) => void;
  row: (name: string, value: string, bar?: number) => void;
} {
  const [left, right] = [box.left + PADDING, box.right - PADDING];
  let y = box.top - 0.1 * ROW;
  const hasRoom = (): boolean => (y += ROW) < box.bottom - ROW / 2;
  drawPanel(context, box);
  return {
    heading(text, colour) {
      if (hasRoom())
        write(context, text, left, y, { colour, size: 13, weight: 700, align: "left", within: right - left });
    },
    row(name, value, bar = 0) {
      if (!hasRoom()) return;
      context.fillStyle = css(PALETTE.edge, 0.25);
      context.fillRect(left - 4, y - ROW / 2 + 1, (right - left + 8) * bar, ROW - 2);
      write(context, name, left, y, { colour: HAUNT.quiet, align: "left" });
      write(context, value, right, y, { colour: PALETTE.text, align: "right" });
    },
  };
}
