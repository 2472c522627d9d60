// The population chart and, under it, the two lists of rules and the keys. All of it is in CSS pixels.
import type { Point } from "earshot";
import { pinned, type Stage } from "../../kit/camera.js";
import { keepBoxClear } from "../../kit/captions.js";
import { type Dock, dockOf } from "../../kit/dock.js";
import { nameKeys } from "../../kit/key-names.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import type { Screen } from "../../kit/screen.js";
import { traceLine } from "../../kit/shapes.js";
import { stateName } from "../roll-call.js";
import type { World } from "../state.js";
import type { EvacView } from "../view.js";
import { EVAC, INKS } from "./colours.js";
import { spell } from "./words.js";

const PANEL = { width: 216, narrow: 156, margin: 10, padding: 10, row: 17, counts: 128, button: 64 };
const PLOT = { tall: 84, short: 36, docked: 62, leastSeconds: 30 };
/** On a smaller screen than this, the chart is small, and the rules are left out. */
const ROOMY = { width: 900, height: 500 };

const SERIES = [
  { name: "survivors", colour: EVAC.survivor, dash: [], width: 1.5 },
  { name: "zombies", colour: EVAC.zombie, dash: [5, 4], width: 2 },
  { name: "rescued", colour: EVAC.vehicle, dash: [0.1, 4.5], width: 3 },
] as const;

const KEYS = [
  ["aim", "{KeyW}{KeyA}{KeyS}{KeyD}"],
  ["click", "Space"],
  ["fly there", "{KeyF}"],
  ["lift off", "{KeyL}"],
  ["zoom", "{KeyQ} or {KeyE}"],
  ["whole map", "{KeyZ}"],
] as const;

/** How much of the screen's left side the map keeps clear of. */
export function insetOf({ width, height }: Screen): number {
  return width >= ROOMY.width && height >= ROOMY.height ? PANEL.width + 2 * PANEL.margin : 0;
}

export function dockOn(screen: Screen): Dock | null {
  return dockOf(screen, { width: PANEL.narrow, height: 0 });
}

export function drawCards(stage: Stage, view: EvacView, thoughts: World | null, dock: Dock | null): void {
  if (dock) return drawDocked(stage, view, dock);
  const { context, camera } = stage;
  const isRoomy = insetOf(stage) > 0;
  const width = (isRoomy ? PANEL.width : PANEL.narrow) - 2 * PANEL.padding;
  const plot = isRoomy ? PLOT.tall : PLOT.short;
  const corner = { x: camera.left, y: camera.top };
  const [chart, frame] = [plot + 6 + SERIES.length * PANEL.row, PANEL.margin + 2 * PANEL.padding];
  keepBoxClear(stage, corner, {
    left: 0,
    top: 0,
    right: width + frame,
    bottom: isRoomy ? stage.height : chart + frame,
  });
  pinned(stage, corner, () => {
    context.translate(PANEL.margin + PANEL.padding, PANEL.margin + PANEL.padding);
    drawCard(context, width, chart, () =>
      drawChart(context, view, width, plot, { x: 0, y: plot + 6 }, width),
    );
    if (!isRoomy) return;
    if (thoughts)
      drawCard(context, width, thoughts.ruleNames.flat().length * PANEL.row + 6, () =>
        drawRules(context, thoughts, width),
      );
    drawCard(context, width, (KEYS.length / 2) * PANEL.row, () => drawKeys(stage, width));
  });
}

/** Below the map, the counts go beside the plot, and take the room of a third touch button. */
function drawDocked(stage: Stage, view: EvacView, { chart, isBelow }: Dock): void {
  const { context, camera } = stage;
  const { padding, row, counts, button } = PANEL;
  const width = chart.right - chart.left - 2 * padding + (isBelow ? button : 0);
  pinned(stage, { x: camera.left, y: camera.top }, () => {
    context.translate(chart.left + padding, chart.top + padding);
    if (isBelow)
      drawCard(context, width, PLOT.docked, () =>
        drawChart(
          context,
          view,
          width - counts - padding,
          PLOT.docked - 4,
          { x: width - counts, y: 4 },
          width,
        ),
      );
    else
      drawCard(context, width, PLOT.tall + 6 + SERIES.length * row, () =>
        drawChart(context, view, width, PLOT.tall, { x: 0, y: PLOT.tall + 6 }, width),
      );
  });
}

/** In two columns. */
function drawKeys({ context, keyNames }: Stage, width: number): void {
  KEYS.forEach(([does, keys], i) => {
    const [left, right] = i % 2 === 0 ? [0, width / 2 - PANEL.padding] : [width / 2 + PANEL.padding, width];
    const y = (Math.floor(i / 2) + 0.4) * PANEL.row;
    writeRow(context, left, y, right, [does, nameKeys(keys, keyNames)], PALETTE.steel, 500);
  });
}

/** It leaves the origin where the next card goes. */
function drawCard(context: CanvasRenderingContext2D, width: number, height: number, fill: () => void): void {
  const { padding, margin } = PANEL;
  drawPanel(
    context,
    { left: -padding, top: -padding, right: width + padding, bottom: height + padding / 2 },
    0.96,
  );
  fill();
  context.translate(0, height + 1.5 * padding + margin);
}

/** The plot is `width` by `height`. Its key, with the counts, runs from the corner `key` to `right`. */
function drawChart(
  context: CanvasRenderingContext2D,
  view: EvacView,
  width: number,
  height: number,
  key: Point,
  right: number,
): void {
  const { history, time, mission } = view;
  const everybody = view.zombies + view.survivors + view.rescued;
  const span = Math.max(PLOT.leastSeconds, time);
  const levelOf = (count: number): number => height * (1 - count / everybody);
  context.fillStyle = css(PALETTE.edge, 0.4);
  context.fillRect(0, height, width, 1);
  context.fillStyle = css(EVAC.vehicle, 0.3);
  context.fillRect(0, levelOf(mission.quota), width, 1);
  write(context, "quota", 0, levelOf(mission.quota) - 6, {
    colour: EVAC.vehicle,
    alpha: 0.8,
    size: 10,
    align: "left",
  });

  SERIES.forEach(({ name, colour, dash, width: weight }, i) => {
    const y = key.y + (i + 0.5) * PANEL.row;
    const past = history.map((counts, second) => ({ x: (width * second) / span, y: levelOf(counts[name]) }));
    traceLine(context, [...past, { x: (width * time) / span, y: levelOf(view[name]) }]);
    context.moveTo(key.x + 1, y);
    context.lineTo(key.x + 20, y);
    context.setLineDash(dash);
    context.strokeStyle = css(colour);
    context.lineWidth = weight;
    context.stroke();
    context.setLineDash([]);
    writeRow(context, key.x + 27, y, right, [name, spell(view[name])], PALETTE.text, 500);
  });
}

/** Each rule, in the order that they are tried, and how many it moved in the last step. */
function drawRules(
  context: CanvasRenderingContext2D,
  { horde, ruleNames, roll }: World,
  width: number,
): void {
  let y = PANEL.row / 2 - 2;
  ruleNames.forEach((names, k) => {
    const kind = horde.kinds[k];
    writeRow(context, 0, y, width, [`A ${kind} tries to`, ""], INKS[k], 700);
    names.slice(1).forEach((name, i) => {
      const count = roll[stateName(kind, name)];
      y += PANEL.row;
      context.fillStyle = css(INKS[k], 0.16);
      context.fillRect(-3, y - 8, ((width + 6) * count) / Math.max(1, horde.counts[kind]), 15);
      writeRow(
        context,
        0,
        y,
        width,
        [`${i + 1}  ${name}`, spell(count)],
        count > 0 ? PALETTE.text : PALETTE.edge,
        500,
      );
    });
    y += PANEL.row + 6;
  });
}

function writeRow(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  [name, value]: readonly [string, string],
  colour: Colour,
  weight: number,
): void {
  write(context, name, x, y, { colour, weight, size: 11, align: "left" });
  write(context, value, width, y, { colour, weight, size: 11, align: "right" });
}
