import { centreOf } from "earshot";
import type { Level } from "earshot/levels";
import { areaOf } from "../../../../src/space/grid/cells.js";
import { counted } from "../../../counted.js";
import { percent } from "../wording.js";
import { type Cluster, drawDisc, gather, roomRows } from "./discs.js";
import { table } from "./document.js";
import { type Heat, isReachable } from "./heat.js";
import { type Html, html } from "./html.js";
import { drawLandmarks, drawLegend, type Mark, marksOf } from "./landmarks.js";
import { type Sheet, sheetsOf } from "./sheets.js";

/** A map is this many lines of text long. */
const LINES = 48;

/** What one map shows over its sheet: `ground` under the landmarks, and `discs` over them. */
interface Layer {
  readonly title: string;
  readonly caption: string;
  readonly ground?: Html[];
  readonly discs?: Html[];
}

export async function renderMaps(level: Level, heat: Heat, runs: number): Promise<Html> {
  const { grid } = heat;
  const sheets = await sheetsOf(level, heat);
  const marks = marksOf(level, heat);
  const [spotted, caught] = [heat.spotted, heat.caught].map((counts) =>
    sheets.map((sheet) => gather(grid, sheet, counts)),
  );
  const most = Math.max(...[...spotted, ...caught].map(mostIn));
  const sections = sheets.map((sheet, i) => {
    const layers = [
      discLayer(level, "Spotted", spotted[i], most),
      discLayer(level, "Caught", caught[i], most),
      unseenLayer(sheet, heat, runs),
    ];
    return html`${sheet.title && html`<h3>${sheet.title}</h3>`}
      <div class="maps">${layers.map((layer) => map(sheet, i, layer))}</div>`;
  });
  const [heading, ...rooms] = roomRows(heat);
  return html`${definitions(sheets, marks, heat)}
    <p class="legend">${drawLegend(marks)}</p>
    ${sections}
    <p class="quiet">
      A disc's size and number say how often it happened there, on one scale for all the maps. The smallest is
      once. Hatched floor lay outside every cone of sight in every run, and tinted floor in most runs. Only
      floor that a player can reach counts.
      ${grid.edges && "Between cells, solid lines are walls, pale blue hairlines are windows, and dotted ones are fences."}
      ${grid.space && "Floor that no player can reach is paler. A storey that cannot be reached at all is left out."}
      Starts, and anything that the game places itself, are where the first run had them. Point at a disc or a
      mark for details.
    </p>
    ${
      heading &&
      html`<h2>Most often</h2>
        ${table(rooms, heading)}`
    }`;
}

/** Drawn once, and used by every map. */
function definitions(sheets: readonly Sheet[], marks: readonly Mark[], heat: Heat): Html {
  const size = Math.max(...sheets.flatMap(({ bounds }) => [bounds.width, bounds.height])) / LINES;
  // A pattern is in the units of the path that it fills, which on a storey are pixels.
  const hatch = size * (sheets[0].pixelsAMetre ?? 1);
  return html`<svg class="definitions" aria-hidden="true">
    <defs>
      <pattern
        id="hatch"
        width="${hatch / 2}"
        height="${hatch / 2}"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect class="hatch" width="${hatch / 5}" height="${hatch / 2}" />
      </pattern>
      ${sheets.map(
        (sheet, i) =>
          html`<g id="level${i || ""}" shape-rendering="crispEdges">${sheet.terrain}</g>
            <g id="markers${i || ""}">${drawLandmarks(sheet, marks, heat, size)}</g>`,
      )}
    </defs>
  </svg>`;
}

function unseenLayer({ holds, paint }: Sheet, heat: Heat, runs: number): Layer {
  const { grid, seen } = heat;
  const counts = grid.flags.map((_, cell) => Number(isReachable(heat, cell) && holds(centreOf(grid, cell))));
  const isUnseen = (cell: number): boolean => counts[cell] === 1 && !seen[cell];
  const isSeldomSeen = (cell: number): boolean => counts[cell] === 1 && seen[cell] < runs / 2;
  const [floor, unseen, seldom] = [(cell: number) => counts[cell] === 1, isUnseen, isSeldomSeen].map((test) =>
    counts.reduce((sum, _, cell) => sum + (test(cell) ? areaOf(grid, cell) : 0), 0),
  );
  const extent = grid.space ? `${Math.round(unseen)} m²` : counted(unseen, "cell");
  const share =
    floor > 0 ? `, ${percent(unseen / floor)} of the floor; ${percent(seldom / floor)} in most runs` : "";
  const ground = [paint("seldom", isSeldomSeen), paint("unseen", isUnseen)];
  return { title: "Never seen", caption: extent + share, ground };
}

function discLayer(level: Level, title: string, clusters: readonly Cluster[], mostOfAll: number): Layer {
  const [total, most] = [clusters.reduce((sum, { count }) => sum + count, 0), mostIn(clusters)];
  const caption = counted(total, "time") + (most > 1 ? `, up to ${most} in one place` : "");
  return { title, caption, discs: clusters.map((cluster) => drawDisc(level, cluster, mostOfAll)) };
}

function mostIn(clusters: readonly Cluster[]): number {
  return clusters.at(-1)?.count ?? 0;
}

function map(
  { bounds: { x, y, width, height } }: Sheet,
  index: number,
  { title, caption, ground, discs }: Layer,
): Html {
  return html`<figure>
    <figcaption><b>${title}</b> ${caption}</figcaption>
    <svg viewBox="${x} ${y} ${width} ${height}" role="img" aria-label="${title}: ${caption}">
      <use href="#level${index || ""}" />
      ${ground}
      <use href="#markers${index || ""}" />
      ${discs}
    </svg>
  </figure>`;
}
