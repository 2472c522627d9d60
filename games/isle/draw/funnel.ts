// "See what they think", in a panel: the creature's needs, and how each goal fared when it last chose.
import { bearing, type WeighedGoal } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawOverWorld } from "../../kit/captions.js";
import type { Dock, Size } from "../../kit/dock.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import type { Creature } from "../npcs.js";
import { ISLE } from "./colours.js";

/** In CSS pixels. */
export const PANEL = { width: 284, narrow: 216, margin: 10, padding: 11, line: 18 };
/** The most goals listed where there is little room. */
const FEW = 3;
export const DOCKED: Size = { width: PANEL.narrow, height: (FEW + 1) * PANEL.line + PANEL.padding };
const COMPASS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"];
/** Why a goal fell, with those that got furthest first. */
const FATES: Readonly<Record<NonNullable<WeighedGoal["dropped"]>, string>> = {
  cutoff: "not worth it",
  impossible: "knows no way",
  budget: "too hard",
  rank: "can wait",
  met: "done",
  score: "not wanted",
};

/** With room of its own, it shows the needs and every goal that fits. */
export function drawFunnel(stage: Stage, creature: Creature, hasRoom: boolean, dock: Dock | null): void {
  const { context } = stage;
  const { needs, candidates, goal } = creature;
  const { margin, padding, line } = PANEL;
  const across = dock ? dock.panel.right - dock.panel.left : hasRoom ? PANEL.width : PANEL.narrow;
  const width = across - 2 * padding;
  const meters = hasRoom ? Object.entries(needs) : [];
  const above = hasRoom ? meters.length + 2.5 : 1;
  const rows = rowsOf(candidates)
    .filter(({ score }) => hasRoom || score > 0)
    .slice(0, hasRoom ? Math.floor((stage.height - 2 * margin - 2 * padding) / line - above) : FEW);
  let y = line / 2;
  const put = (text: string, x: number, align: CanvasTextAlign, colour: Colour, weight = 400): void =>
    write(context, text, x, y, { colour, weight, align, size: across > PANEL.narrow ? 11 : 10 });
  const bar = (x: number, length: number, height: number, style: string): void => {
    context.fillStyle = style;
    context.fillRect(x, y - height / 2 - 0.5, length, height);
  };

  const height = dock ? DOCKED.height : (above + rows.length) * line + padding;
  const { left, top } = dock?.panel ?? { left: margin, top: margin };
  drawOverWorld(stage, { left, top, right: left + across, bottom: top + height }, () => {
    drawPanel(context, { left: 0, top: 0, right: across, bottom: height }, 0.86);
    context.translate(padding, padding / 2);

    if (hasRoom) put("It feels", 0, "left", PALETTE.edge, 700);
    for (const [name, level] of meters) {
      y += line;
      put(name, 0, "left", PALETTE.text);
      bar(0.3 * width, 0.7 * width, 5, css(PALETTE.floor));
      bar(
        0.3 * width,
        0.7 * width * level,
        5,
        css(name === "fear" ? PALETTE.alarm : name === "trust" ? ISLE.berry : ISLE.fur),
      );
    }
    if (hasRoom) y += 1.5 * line;
    const columns = [0.64 * width, 0.78 * width, width];
    put("It weighed", 0, "left", PALETTE.edge, 700);
    ["score", "cost", "chance"].forEach((head, i) => put(head, columns[i], "right", PALETTE.edge));
    for (const { name, target, score, cost, probability, dropped } of rows) {
      y += line;
      const isChosen = goal?.name === name && goal.target === target && dropped === null;
      const colour = isChosen ? ISLE.fur : dropped === "score" ? PALETTE.edge : PALETTE.text;
      bar(-4, (width + 8) * probability, line - 2, css(ISLE.fur, 0.16));
      put(
        `${isChosen ? "› " : ""}${titleOf(creature, name, dropped === "score" ? null : target)}`,
        0,
        "left",
        colour,
        isChosen ? 700 : 400,
      );
      if (score > 0) put(score.toFixed(2), columns[0], "right", colour);
      if (cost !== null && dropped !== "cutoff" && cost < Infinity)
        put(`${Math.ceil(cost)} s`, columns[1], "right", colour);
      put(dropped ? FATES[dropped] : `${Math.round(100 * probability)}%`, columns[2], "right", colour);
    }
  });
}

/** Unwanted goals of one name share a row. */
function rowsOf(candidates: readonly WeighedGoal[]): WeighedGoal[] {
  const order = Object.keys(FATES);
  const stageOf = ({ dropped }: WeighedGoal): number => (dropped ? order.indexOf(dropped) : -1);
  return candidates
    .toSorted((a, b) => stageOf(a) - stageOf(b) || b.weight - a.weight)
    .filter(
      (row, i, rows) => row.dropped !== "score" || rows.findIndex(({ name }) => name === row.name) === i,
    );
}

/** Goals of one name are told apart by which way their targets lie from the creature, as in "Heal a grove, NE". */
function titleOf({ known, position }: Creature, name: string, target: string | null): string {
  const thing = known.find(({ id, kind }) => id === target && kind !== "you");
  if (!thing) return name;
  return `${name}, ${COMPASS.at(Math.round((4 * bearing(position, thing.position)) / Math.PI) % COMPASS.length)}`;
}
