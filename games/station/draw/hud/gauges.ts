// What stays put on the screen: health, flares, announcements, the map, and pointers to what is off it.
import { bearing, distance, type Point } from "earshot";
import { contains, grow } from "../../../kit/box.js";
import { pinned, type Stage } from "../../../kit/camera.js";
import { drawLabel, isFree, keepBoxClear, keepClear } from "../../../kit/captions.js";
import type { Dock } from "../../../kit/dock.js";
import { drawPanel, setType, wrap, write } from "../../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../../kit/palette.js";
import { drawAt, fillDisc } from "../../../kit/shapes.js";
import type { Pin } from "../../../kit/top-down/chart.js";
import { exitPin } from "../../../kit/top-down/loot.js";
import { dartPin, playerPin } from "../../../kit/top-down/pins.js";
import type { StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { drawPart, followersOf, type Objective } from "../props.js";
import { heartbeatAt } from "../rhythm.js";
import { fillShape, fillSlab, ORIGIN, strokeShape } from "../sketch.js";
import { DOCKED_TRACKER } from "./tracker.js";

const HEART = "M0 .45C-.9 -.15 -.4 -.75 0 -.25C.4 -.75 .9 -.15 0 .45Z";
/** In CSS pixels. */
const VITALS = { margin: 24, heart: 18, gap: 24, flareTop: 47, flareGap: 11 };
const BANNER = { top: 12, narrowTop: 150, widest: 520, sides: 460, vitals: 120, leading: 18, padding: 10 };
const POINTER = { inset: 26, room: 34, step: 12, label: 22 };
/** In seconds. */
const ANNOUNCEMENT = { stays: 6, fades: 0.4 };

/** Full and empty hearts, and a stick for each flare. They go beside the tracker if the dock has room there. */
export function drawVitals(
  stage: Stage,
  { fullHealth, player, tension, time }: StationView,
  dock: Dock | null,
): void {
  const { context, camera, pixel } = stage;
  const { margin, heart, gap, flareTop, flareGap } = VITALS;
  const [x, y] = dock?.isBelow ? [dock.panel.left + DOCKED_TRACKER.width, dock.panel.top] : [0, 0];
  const corner = { x: camera.left + x * pixel, y: camera.top + y * pixel };
  keepBoxClear(stage, corner, {
    left: 0,
    top: 0,
    right: margin + gap * fullHealth,
    bottom: flareTop + heart / 2,
  });
  pinned(stage, corner, () => {
    for (let i = 0; i < fullHealth; i++) {
      const isFull = i < player.health;
      const size = heart * (1 + (isFull ? 0.2 * tension * heartbeatAt(time, tension) : 0));
      drawAt(context, { x: margin + gap * i, y: margin }, size, () => {
        strokeShape(context, HEART, 0.25, PALETTE.night);
        fillShape(context, HEART, isFull ? PALETTE.alarm : PALETTE.night);
        strokeShape(context, HEART, 0.07, PALETTE.alarm, 0.8);
      });
    }
    for (let i = 0; i < player.flares; i++) {
      fillSlab(context, margin - 5 + flareGap * i, flareTop, 6, 18, css(COLOURS.flare), 2);
      fillSlab(context, margin - 5 + flareGap * i, flareTop - 7, 6, 4, css(PALETTE.text), 1);
    }
  });
}

/** At the top, or on a narrow screen with no dock, below the map. */
export function drawAnnouncement(stage: Stage, { announcement, time }: StationView, dock: Dock | null): void {
  const left = announcement ? ANNOUNCEMENT.stays - (time - announcement.time) : 0;
  if (!announcement || left <= 0) return;
  const { context, camera } = stage;
  const { width } = dock?.world ?? stage;
  const { widest, sides, leading, padding } = BANNER;
  const room = Math.min(
    widest,
    width - 6 * padding,
    dock && !dock.isBelow ? width - 2 * BANNER.vitals : Infinity,
  );
  const whole = setType(context, 600, 14, announcement.text);
  const lines = wrap(context, announcement.text, room);
  const top = !dock && width < room + sides ? BANNER.narrowTop : BANNER.top;
  const half = Math.max(60, Math.min(whole, room) / 2) + 1.5 * padding;
  const box = { left: -half, top, right: half, bottom: top + (lines.length + 0.7) * leading + 2 * padding };
  const pin = { x: (camera.left + camera.right) / 2, y: camera.top };
  keepBoxClear(stage, pin, box);
  pinned(stage, pin, () => {
    context.globalAlpha = Math.min(1, left / ANNOUNCEMENT.fades);
    drawPanel(context, box, 0.9);
    write(context, "ANNOUNCEMENT", 0, top + padding + 4, { colour: COLOURS.hazard, weight: 700, size: 9 });
    lines.forEach((line, i) =>
      write(context, line, 0, top + padding + (i + 1.2) * leading, {
        colour: PALETTE.text,
        weight: 600,
        size: 14,
      }),
    );
  });
}

/** An arrow towards something that is off the screen. It moves in from the edge until it is clear of the instruments. */
export function drawPointer(stage: Stage, from: Point, { name, position, colour }: Objective): void {
  const { context, camera, pixel } = stage;
  if (contains(camera, position)) return;
  const within = grow(camera, -POINTER.inset * pixel);
  const [way, away] = [bearing(from, position), distance(from, position)];
  const placeAt = (reach: number): Point => ({
    x: from.x + reach * Math.cos(way),
    y: from.y + reach * Math.sin(way),
  });
  const isClear = ({ x, y }: Point): boolean =>
    contains(within, { x, y }) &&
    isFree(stage, grow({ left: x, top: y, right: x, bottom: y }, POINTER.room * pixel));
  let reach = away;
  while (reach > 2 && !isClear(placeAt(reach))) reach -= 2 * pixel;
  const at = placeAt(reach);
  pinned(stage, at, () => {
    context.rotate(way);
    strokeShape(context, "M12 0L-7 9L-3 0L-7 -9Z", 4, PALETTE.night);
    fillShape(context, "M12 0L-7 9L-3 0L-7 -9Z", colour);
  });
  keepClear(stage, at, POINTER.step * pixel);
  drawLabel(
    stage,
    at,
    POINTER.label * (Math.sin(way) > 0.3 ? -1 : 1),
    `${name} · ${Math.round(away)} m`,
    colour,
  );
}

/** What the map marks, each by a shape of its own. */
export function pinsOf(view: StationView): Pin[] {
  const { blips, grid, hatch, monster, player, wanted } = view;
  const dot = (position: Point, radius: number, colour: Colour): Pin => ({
    position,
    draw: (context) => fillDisc(context, ORIGIN, radius, css(colour)),
  });
  return [
    ...grid.doors
      .filter(({ locked }) => locked)
      .map(({ cells }): Pin => ({
        position: cells[0],
        draw: (context) => strokeShape(context, "M-.25 -.25l.5 .5m0 -.5l-.5 .5", 0.16, PALETTE.alarm),
      })),
    exitPin(hatch),
    ...(wanted ? [{ position: wanted.position, draw: drawPart }] : []),
    ...blips.map(({ position, isLarge }) => dot(position, isLarge ? 0.3 : 0.15, COLOURS.tracker)),
    ...followersOf(view).map(({ position, colour }) => dot(position, 0.26, colour)),
    ...(monster ? [dartPin(monster, PALETTE.alarm)] : []),
    playerPin(player.position),
  ];
}
