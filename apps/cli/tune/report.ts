// The report of `tune`: the results, the curve that they came from, and how to use each.
import { lerp } from "earshot";
import type { Tuned, TunePoint, TuneResult } from "earshot/playtest";
import { sum } from "../../../src/playtest/statistics.js";
import { keyOf } from "../../../src/playtest/sweep.js";
import { counted } from "../../counted.js";
import type { Failure } from "../playtest/findings.js";
import { intervalBar, plot, PLOT, yOf } from "../playtest/report/charts.js";
import { renderDocument, table } from "../playtest/report/document.js";
import { type Html, html } from "../playtest/report/html.js";
import { commandFor } from "../playtest/report/odd-runs.js";
import { assignmentsOf, percent, range } from "../playtest/wording.js";
import { resultRows, titleOf, type TuneRequest, warningsOf } from "./wording.js";

/** The shares of the line at which the axis is labelled. */
const TICKS = [0, 0.25, 0.5, 0.75, 1];
/** A dot's radius for one run. Its area grows with their number. */
const DOT = { radius: 0.45, largest: 9 };

export function renderTuningReport(request: TuneRequest, tuned: Tuned, failures: readonly Failure[]): string {
  const { game, plan } = request;
  const [heading, ...rows] = tuned.results.length > 0 ? resultRows(tuned) : [];
  const uses = tuned.results.map(({ target, settings }) => {
    const command = commandFor(request, { seed: plan.seed, settings: { ...plan.settings, ...settings } });
    return html`<li>
      <b>${percent(target)}</b>${assignmentsOf(settings).join(" ")}<code>${command}</code>
    </li>`;
  });
  return renderDocument(
    `Tuning of ${game.name}${plan.level?.name ? ` on ${plan.level.name}` : ""}`,
    html`<p class="quiet">${titleOf(request, tuned)}</p>
      ${table(rows, heading)}
      ${warningsOf(tuned, failures).map((warning) => html`<p class="warning">${warning}</p>`)}
      ${
        heading &&
        html`<h2>Win rate along the line</h2>
          <div class="charts">${chart(request, tuned)}</div>
          <h2>Watch the bot at each setting</h2>
          <ul>
            ${uses}
          </ul>`
      }`,
  );
}

function chart({ plan: { line } }: TuneRequest, { curve, results }: Tuned): Html {
  const names = Object.keys(line[0]);
  const places = new Map(line.map((settings, i) => [keyOf(settings, names), i / (line.length - 1)]));
  const xOf = ({ settings }: Pick<TunePoint, "settings">): number =>
    Number(lerp(PLOT.left, PLOT.right, places.get(keyOf(settings, names))!).toFixed(1));
  const about = ({ settings, winRate, runs }: TunePoint): string =>
    `${assignmentsOf(settings).join(" ")}: won ${percent(winRate)} of ${counted(runs, "run")}`;
  const dot = (point: TunePoint): Html =>
    html`<circle
      class="tried"
      cx="${xOf(point)}"
      cy="${yOf(point.winRate)}"
      r="${Math.min(DOT.largest, DOT.radius * Math.sqrt(point.runs)).toFixed(1)}"
      ><title>${about(point)}</title></circle
    >`;
  const answer = (result: TuneResult): Html =>
    html`<path
        class="wanted"
        d="M${PLOT.left - PLOT.margin} ${yOf(result.target)}H${PLOT.right + PLOT.margin}"
      />
      ${result.runs > 0 && intervalBar(xOf(result), result, `${about(result)} (${range(result.winInterval)})`)}`;
  const fit = poolsOf(curve).map((pool) => {
    const middle = sum(pool.map((point) => xOf(point) * point.runs)) / sum(pool.map(({ runs }) => runs));
    return `${middle.toFixed(1)},${yOf(pool[0].fitted)}`;
  });
  const labels = TICKS.map((share) => line[Math.round(share * (line.length - 1))]).map((settings) => ({
    x: xOf({ settings }),
    label: String(settings[names[0]]),
  }));
  const axis = names.length > 1 ? `${names[0]}, with ${counted(names.length - 1, "other option")}` : names[0];
  return html`<figure>
    <figcaption>
      Grey dots are the search's runs, larger for more, and the line is fitted to them. Dashed lines are the
      wanted rates. Bars are the confirmations, with their 95% intervals.
    </figcaption>
    ${plot(
      axis,
      labels,
      [curve.map(dot), html`<polyline class="fit" points="${fit.join(" ")}" />`, results.map(answer)].flat(),
    )}
  </figure>`;
}

/** Neighbours that were fitted one rate. Each pool is drawn as one point, or the curve would show steps that the game has not. */
function poolsOf(curve: Tuned["curve"]): Tuned["curve"][] {
  const starts = curve.flatMap(({ fitted }, i) => (i === 0 || fitted !== curve[i - 1].fitted ? i : []));
  return starts.map((start, i) => curve.slice(start, starts.at(i + 1)));
}
