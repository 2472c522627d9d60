// The report of a playtest.
import { summaryOf } from "../../../../src/playtest/summary.js";
import type { Findings } from "../findings.js";
import type { Request } from "../request.js";
import { metricRows, overviewRows, type Row, stateRows, sweepRows, titleOf } from "../tables.js";
import { renderCharts } from "./charts.js";
import { renderDocument, table } from "./document.js";
import { type Html, html } from "./html.js";
import { renderMaps } from "./maps.js";
import { renderOddRuns } from "./odd-runs.js";

export async function renderReport(request: Request, findings: Findings): Promise<string> {
  const { game, plan } = request;
  const summary = summaryOf(findings.tally);
  const heading = `Playtest of ${game.name}${plan.level?.name ? ` on ${plan.level.name}` : ""}`;
  const oddRuns = renderOddRuns(request, findings);
  return renderDocument(
    heading,
    html`<p class="quiet">${titleOf(request, findings)}</p>
      ${table(overviewRows(request, findings, summary))}
      ${summary?.sweep && [renderCharts(summary.sweep, plan.swept), sweepTable(sweepRows(summary.sweep))]}
      ${
        summary &&
        html`<h2>Where it happened${summary.sweep && ", over all settings"}</h2>
          ${await maps(request, findings)}`
      }
      ${
        oddRuns.length > 0 &&
        html`<h2>Odd runs</h2>
          <p class="quiet">
            Each command plays that run again in the playground. Run it in the folder where the playtest was
            run, with npx before it if Earshot is installed there.
          </p>
          <ul>
            ${oddRuns}
          </ul>`
      }
      <div class="columns">
        ${summary && [column("Share of the NPCs' time", stateRows(summary)), column("Mean of a run", metricRows(summary))]}
      </div>`,
  );
}

async function maps({ game, plan: { level } }: Request, { heat, tally }: Findings): Promise<Html> {
  if (heat && level) return renderMaps(level, heat, tally.all.runs);
  const reason = game.hasLookout
    ? "was not played on one fixed level, from its levels or from --level"
    : "has no lookout function to say who is looking where";
  return html`<p class="quiet">There are no maps, because ${game.name} ${reason}.</p>`;
}

function sweepTable([heading, ...rows]: readonly Row[]): Html {
  return html`<h2>By setting</h2>
    ${table(rows, heading)}`;
}

function column(title: string, rows: readonly Row[]): Html | false {
  return (
    rows.length > 0 &&
    html`<section>
      <h2>${title}</h2>
      ${table(rows)}
    </section>`
  );
}
