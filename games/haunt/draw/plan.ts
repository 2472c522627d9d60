// The house plan, with the monster's belief as heat, the way that its last noise came, and what the last death changed.
import { clamp, farSide, type Point, pointBetween, type RoomGraph, routeBetween, type Spot } from "earshot";
import type { Box } from "../../kit/box.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, heatAt, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, strokeRing, traceLine } from "../../kit/shapes.js";
import type { World } from "../state.js";
import { drawChangedWays, drawKey, drawSigns, KEY_HEIGHT, marksOf } from "./changes.js";
import { HAUNT } from "./colours.js";

type Context = CanvasRenderingContext2D;

/** In CSS pixels. */
const ROOM = { width: 104, height: 30 };
const MARGIN = 8;
/** Between rooms narrower than this, a door's score would hide their names. */
const CRAMPED = 70;

/** Returns where it drew each spot of the house. */
export function drawPlan(context: Context, box: Box, world: World, time: number): (spot: Spot) => Point {
  const {
    director: { house, unlocked },
    stalker,
    state,
    survey,
  } = world;
  const marks = marksOf(world.director);
  const { centres, width, height } = place(
    { ...box, bottom: box.bottom - (marks.length > 0 ? KEY_HEIGHT : 0) },
    world,
  );
  const pointOf = ({ room, x }: Spot): Point => {
    const centre = centres.get(room)!;
    return {
      x: centre.x + (x / survey.rooms.get(room)!.width - 0.5) * (width - 12),
      y: centre.y + height / 2,
    };
  };
  drawPanel(context, box);

  context.strokeStyle = css(PALETTE.edge, 0.55);
  context.lineWidth = 1.5;
  for (const { ends } of house.doors) {
    traceLine(
      context,
      ends.map(({ room }) => centres.get(room)!),
    );
    context.stroke();
  }
  drawChangedWays(context, marks, centres);
  const { lastHeard } = state;
  const route = lastHeard ? roomsBetween(survey.graph, lastHeard.ear, lastHeard.noise.spot).reverse() : [];
  const stops = route.map((room) => centres.get(room)!);
  context.strokeStyle = css(PALETTE.sound);
  context.lineWidth = 3.5;
  context.setLineDash([3, 6]);
  context.lineDashOffset = -24 * time;
  traceLine(context, stops);
  context.stroke();
  context.setLineDash([]);

  for (const [i, { id, name }] of house.rooms.entries()) {
    const [{ x, y }, chance] = [centres.get(id)!, stalker.chances[i]];
    const isLocked = state.phase === "ritual" && !unlocked.includes(id);
    if (chance > 0.1) fillGlow(context, { x, y }, 0.6 * width, heatAt(chance), 0.5 * chance);
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, 4);
    context.fillStyle = css(
      mix(isLocked ? PALETTE.shadow : PALETTE.floor, heatAt(chance), Math.min(1, 3 * Math.sqrt(chance))),
    );
    context.fill();
    context.setLineDash(isLocked ? [2, 4] : []);
    context.strokeStyle = css(
      id === house.start ? HAUNT.ritual : route.includes(id) ? PALETTE.sound : PALETTE.wall,
    );
    context.lineWidth = 1.5;
    context.stroke();
    const colour = chance > 0.4 ? PALETTE.night : isLocked ? PALETTE.edge : PALETTE.text;
    const style = { colour, size: width < CRAMPED ? 9 : 11, weight: 600, within: width - 6 };
    const percent = chance >= 0.02 ? `${Math.round(100 * chance)}%` : "";
    const isTall = height >= ROOM.height;
    write(context, isTall ? name : `${name} ${percent}`.trim(), x, y - (isTall && percent ? 7 : 1), style);
    if (isTall) write(context, percent, x, y + 4, style);
  }
  context.setLineDash([]);

  for (const { door, score } of width < CRAMPED ? [] : stalker.doorScores) {
    const [a, b] = house.doors.find(({ id }) => id === door)!.ends.map(({ room }) => centres.get(room)!);
    drawScore(context, pointBetween(a, b, 0.5), score);
  }
  drawSigns(context, marks, centres, { x: -width / 4, y: -height / 2 - 3 });
  drawKey(context, box, marks);
  if (lastHeard) {
    const origin = pointOf(lastHeard.noise.spot);
    const pulse = clamp(time - lastHeard.noise.time, 0, 1);
    strokeRing(context, origin, 4 + 12 * pulse, 1.5, css(PALETTE.sound, 1 - pulse));
    fillDisc(context, origin, 2.5, css(PALETTE.sound));
  }
  drawToken(context, pointOf(state.player.spot), PALETTE.player, false);
  drawToken(context, pointOf(stalker.spot), state.phase === "ending" ? HAUNT.hoodie : PALETTE.alarm, true);
  return pointOf;
}

function drawScore(context: Context, { x, y }: Point, score: number): void {
  context.fillStyle = css(PALETTE.night, 0.9);
  context.fillRect(x - 12, y - 6, 24, 12);
  write(context, score.toFixed(1), x, y, { colour: PALETTE.curious, size: 10, weight: 600 });
}

/** The player is round, and the monster a diamond. */
export function drawToken(context: Context, { x, y }: Point, colour: Colour, isPointed: boolean): void {
  const path = new Path2D(isPointed ? `M${x} ${y - 7}l7 7-7 7-7-7z` : `M${x - 5} ${y}a5 5 0 1 0 0-.01z`);
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 3;
  context.stroke(path);
  context.fillStyle = css(colour);
  context.fill(path);
}

function place(
  box: Box,
  { director: { house } }: World,
): { centres: Map<string, Point>; width: number; height: number } {
  const extent = (axis: "x" | "y"): [first: number, count: number] => {
    const values = house.rooms.map(({ plan }) => plan[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  };
  const [[column, columns], [row, rows]] = [extent("x"), extent("y")];
  const across = (box.right - box.left - 2 * MARGIN) / columns;
  const down = (box.bottom - box.top - MARGIN) / rows;
  const centres = house.rooms.map(({ id, plan }): [string, Point] => [
    id,
    {
      x: box.left + MARGIN + (plan.x - column + 0.5) * across,
      y: box.top + MARGIN / 4 + (plan.y - row + 0.5) * down,
    },
  ]);
  return {
    centres: new Map(centres),
    width: Math.min(ROOM.width, 0.82 * across),
    height: Math.min(ROOM.height, 0.56 * down),
  };
}

function roomsBetween(graph: RoomGraph, from: Spot, to: Spot): string[] {
  const { via } = routeBetween(graph, from, to);
  return via ? [from.room, ...roomsBetween(graph, farSide(graph, via), to)] : [from.room];
}
