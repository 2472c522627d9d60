// Win rate against a swept option. Settings are never pooled: they share seeds, so the interval would be too narrow.
import { lerp } from "earshot";
import type { SweepRow } from "earshot/playtest";
import { keyOf } from "../../../../src/playtest/sweep.js";
import { assignmentsOf, percent, range } from "../wording.js";
import { type Html, html } from "./html.js";

const SIZE = { width: 360, height: 210 };
export const PLOT = { left: 64, right: 336, top: 10, bottom: 170, margin: 18 };
const RULES = [0, 0.25, 0.5, 0.75, 1];
/** Roughly, in the chart's units. */
const LETTER_WIDTH = 7;

/** A chart for each option, at each setting of the others. */
export function renderCharts(sweep: readonly SweepRow[], swept: readonly string[]): Html[] {
  return swept.map((name) => {
    const others = swept.filter((other) => other !== name);
    const groups = new Map<string, SweepRow[]>();
    for (const row of sweep) {
      const key = keyOf(row.settings, others);
      groups.set(key, [...(groups.get(key) ?? []), row]);
    }
    const charts = [...groups.values()].map((rows) =>
      chart(name, rows, assignmentsOf(rows[0].settings, others)),
    );
    return html`<h2>Win rate against ${name}</h2>
      <div class="charts">${charts}</div>`;
  });
}

function chart(name: string, rows: readonly SweepRow[], given: readonly string[]): Html {
  const isNumeric = typeof rows[0].settings[name] === "number";
  const placed = rows
    .map((row, i) => ({ row, at: isNumeric ? Number(row.settings[name]) : i }))
    .sort((a, b) => a.at - b.at);
  const span = placed.at(-1)!.at - placed[0].at;
  const points = placed.map(({ row, at }) => ({
    ...row,
    label: String(row.settings[name]),
    x: Math.round(lerp(PLOT.left, PLOT.right, span > 0 ? (at - placed[0].at) / span : 0.5)),
  }));

  const bars = points.map((point) =>
    intervalBar(
      point.x,
      point,
      `${name}=${point.label}: ${percent(point.winRate)} of ${point.runs} (${range(point.winInterval)})`,
    ),
  );
  const line = points.map(({ x, winRate }) => `${x},${yOf(winRate)}`).join(" ");
  return html`<figure>
    <figcaption>${given.length > 0 ? `With ${given.join(", ")}. ` : ""}Bars are 95% intervals.</figcaption>
    ${plot(name, points, isNumeric ? [html`<polyline class="trend" points="${line}" />`, ...bars] : bars)}
  </figure>`;
}

/** Axes for a win rate against `name`, with these shapes on them. */
export function plot(
  name: string,
  labels: readonly { x: number; label: string }[],
  shapes: readonly Html[],
): Html {
  const rules = RULES.map(
    (rate) =>
      html`<path class="rule" d="M${PLOT.left - PLOT.margin} ${yOf(rate)}H${PLOT.right + PLOT.margin}" />
        <text x="${PLOT.left - PLOT.margin - 6}" y="${yOf(rate) + 4}" text-anchor="end"
          >${percent(rate)}</text
        >`,
  );
  return html`<svg
    viewBox="0 0 ${SIZE.width} ${SIZE.height}"
    role="img"
    aria-label="Win rate against ${name}"
    text-anchor="middle"
  >
    ${rules} ${shapes}
    ${withRoom(labels).map(({ x, label }) => html`<text x="${x}" y="${PLOT.bottom + 18}">${label}</text>`)}
    <text x="${(PLOT.left + PLOT.right) / 2}" y="${SIZE.height - 5}">${name}</text>
  </svg>`;
}

export function intervalBar(
  x: number,
  { winRate, winInterval }: Pick<SweepRow, "winRate" | "winInterval">,
  title: string,
): Html {
  return html`<g>
    <title>${title}</title>
    <path class="interval" d="M${x - 4} ${yOf(winInterval.low)}h8m-4 0V${yOf(winInterval.high)}m-4 0h8" />
    <circle class="rate" cx="${x}" cy="${yOf(winRate)}" r="4" />
  </g>`;
}

export function yOf(rate: number): number {
  return Number(lerp(PLOT.bottom, PLOT.top, rate).toFixed(1));
}

/** Leaves out each label that would run into the one before. */
function withRoom<Label extends { x: number; label: string }>(labels: readonly Label[]): Label[] {
  let edge = -Infinity;
  return labels.filter(({ x, label }) => {
    const half = ((label.length + 1) * LETTER_WIDTH) / 2;
    if (x - half < edge) return false;
    edge = x + half;
    return true;
  });
}
