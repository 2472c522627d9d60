// The population chart and, under it, the two lists of rules and the keys. All of it is in CSS pixels.
import { pinned, type Stage } from "../../kit/camera.js";
import { keepBoxClear } from "../../kit/captions.js";
import type { Screen } from "../../kit/display.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { traceLine } from "../../kit/shapes.js";
import { stateName } from "../roll-call.js";
import type { EvacView } from "../view.js";
import type { World } from "../world.js";
import { EVAC, INKS } from "./colours.js";
import { spell } from "./words.js";

const PANEL = { width: 216, narrow: 156, margin: 10, padding: 10, row: 17 };
const PLOT = { tall: 84, short: 36, leastSeconds: 30 };
/** On a smaller screen than this, the chart is small and lies over the map, and the rules are left out. */
const ROOMY = { width: 900, height: 500 };

const SERIES = [
  { name: "survivors", colour: EVAC.survivor, dash: [], width: 1.5 },
  { name: "zombies", colour: EVAC.zombie, dash: [5, 4], width: 2 },
  { name: "rescued", colour: EVAC.vehicle, dash: [0.1, 4.5], width: 3 },
] as const;

const KEYS = [
  ["aim, and click", "WASD, Space"],
  ["fly there, lift off", "F, L"],
  ["zoom, whole map", "Q and E, Z"],
] as const;

/** How much of the screen's left side the map keeps clear of. */
export function insetOf({ width, height }: Screen): number {
  return width >= ROOMY.width && height >= ROOMY.height ? PANEL.width + 2 * PANEL.margin : 0;
}

export function drawCards(stage: Stage, view: EvacView, thoughts: World | null): void {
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
    drawCard(context, width, chart, () => drawChart(context, view, width, plot));
    if (!isRoomy) return;
    if (thoughts)
      drawCard(context, width, thoughts.ruleNames.flat().length * PANEL.row + 6, () =>
        drawRules(context, thoughts, width),
      );
    drawCard(context, width, KEYS.length * PANEL.row, () => {
      KEYS.forEach((row, i) => writeRow(context, 0, (i + 0.4) * PANEL.row, width, row, PALETTE.steel, 500));
    });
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

function drawChart(context: CanvasRenderingContext2D, view: EvacView, width: number, height: number): void {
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
    const y = height + 6 + (i + 0.5) * PANEL.row;
    const past = history.map((counts, second) => ({ x: (width * second) / span, y: levelOf(counts[name]) }));
    traceLine(context, [...past, { x: (width * time) / span, y: levelOf(view[name]) }]);
    context.moveTo(1, y);
    context.lineTo(20, y);
    context.setLineDash(dash);
    context.strokeStyle = css(colour);
    context.lineWidth = weight;
    context.stroke();
    context.setLineDash([]);
    writeRow(context, 27, y, width, [name, spell(view[name])], PALETTE.text, 500);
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
