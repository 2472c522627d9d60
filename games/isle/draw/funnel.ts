// "See what they think", in a panel: the creature's needs, and how each goal fared when it last chose.
import type { CompanionShown, WeighedGoal } from "earshot";
import { pinned, type Stage } from "../../kit/camera.js";
import { keepBoxClear } from "../../kit/captions.js";
import { drawPanel, write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { ISLE } from "./colours.js";

/** In CSS pixels. */
export const PANEL = { width: 284, narrow: 216, margin: 10, padding: 11, line: 18 };
/** The most goals listed where the panel has to lie over the island. */
const FEW = 4;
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
export function drawFunnel(
  stage: Stage,
  { needs, candidates, goal }: CompanionShown,
  hasRoom: boolean,
): void {
  const { context, camera } = stage;
  const { margin, padding, line } = PANEL;
  const width = (hasRoom ? PANEL.width : PANEL.narrow) - 2 * padding;
  const meters = hasRoom ? Object.entries(needs) : [];
  const above = hasRoom ? meters.length + 2.5 : 1;
  const rows = rowsOf(candidates)
    .filter(({ score }) => hasRoom || score > 0)
    .slice(0, hasRoom ? Math.floor((stage.height - 2 * margin - 2 * padding) / line - above) : FEW);
  let y = line / 2;
  const put = (text: string, x: number, align: CanvasTextAlign, colour: Colour, weight = 400): void =>
    write(context, text, x, y, { colour, weight, align, size: hasRoom ? 11 : 10 });
  const bar = (x: number, length: number, height: number, style: string): void => {
    context.fillStyle = style;
    context.fillRect(x, y - height / 2 - 0.5, length, height);
  };

  const [corner, height] = [{ x: camera.left, y: camera.top }, (above + rows.length) * line + padding];
  const panel = { left: margin, top: margin, right: margin + width + 2 * padding, bottom: margin + height };
  keepBoxClear(stage, corner, panel);
  pinned(stage, corner, () => {
    drawPanel(context, panel, 0.86);
    context.translate(margin + padding, margin + padding / 2);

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
    const columns = [0.59 * width, 0.76 * width, width];
    put("It weighed", 0, "left", PALETTE.edge, 700);
    ["score", "cost", "chance"].forEach((head, i) => put(head, columns[i], "right", PALETTE.edge));
    for (const { name, target, score, cost, probability, dropped } of rows) {
      y += line;
      const isChosen = goal?.name === name && goal.target === target && dropped === null;
      const colour = isChosen ? ISLE.fur : dropped === "score" ? PALETTE.edge : PALETTE.text;
      bar(-4, (width + 8) * probability, line - 2, css(ISLE.fur, 0.16));
      put(
        `${isChosen ? "› " : ""}${titleOf(name, dropped === "score" ? null : target)}`,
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

/** "Heal a grove", of "grove 2", is "Heal grove 2". */
function titleOf(name: string, target: string | null): string {
  return target === null ? name : name.replace(/ a \w+$/, ` ${target}`);
}
