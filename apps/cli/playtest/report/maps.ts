import { centreOf, type Grid, lerp, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { css, HEAT } from "../../../../games/kit/palette.js";
import { spellPlace } from "../../../../src/levels/describe-marker.js";
import { isZoneKind } from "../../../../src/levels/kinds.js";
import { areaOf } from "../../../../src/space/grid/cells.js";
import { counted } from "../../../counted.js";
import { percent } from "../wording.js";
import { type Heat, isReachable } from "./heat.js";
import { type Html, html } from "./html.js";
import { type Sheet, sheetsOf } from "./sheets.js";

/** Events are gathered into squares, with at most this many along the level, so that each can still be seen. */
const MOST_SQUARES = 56;
/** A disc's radius, in squares, for the rarest and the commonest. */
const RADIUS = { least: 0.3, most: 0.95 };
const MOST_MARKERS = 200;

interface Cluster extends Point {
  readonly count: number;
}

/** What one map shows over its sheet. */
interface Layer {
  readonly title: string;
  readonly caption: string;
  readonly shapes: Html | Html[];
}

export async function renderMaps(level: Level, heat: Heat, runs: number): Promise<Html> {
  const { grid } = heat;
  const sheets = await sheetsOf(level, heat);
  const spotted = discLayers(level, sheets, "Spotted", heat.spotted, "time");
  const caught = discLayers(level, sheets, "Caught", heat.caught, "lost run");
  const sections = sheets.map((sheet, i) => {
    const layers = [spotted[i], caught[i], unseenLayer(sheet, heat, runs)];
    return html`${sheet.title && html`<h3>${sheet.title}</h3>`}
      <div class="maps${sheet.title && " storey"}">${layers.map((layer) => map(sheet, i, layer))}</div>`;
  });
  return html`${definitions(level, sheets)} ${sections}
    <p class="quiet">
      Larger, brighter discs are more frequent. Hatched floor lay outside every cone of sight in every run,
      and tinted floor in most runs. Only floor that the player can reach counts. Doors are brown, and
      diamonds are the level's markers.
      ${grid.edges && "Between cells, solid lines are walls, pale blue hairlines are windows, and dotted ones are fences."}
      ${grid.space && "Floor that the player cannot reach is paler. A storey that cannot be reached at all is left out."}
      Point at a disc or a diamond for details.
    </p>`;
}

/** Drawn once, and used by every map. */
function definitions({ grid, markers }: Level, sheets: readonly Sheet[]): Html {
  const unit = Math.max(grid.width, grid.height) / MOST_SQUARES;
  const r = unit * (grid.space ? 0.5 : 0.3);
  const diamondsOn = ({ holds }: Sheet): Html[] =>
    markers
      .filter(({ kind, position }) => !isZoneKind(kind) && holds(position))
      // A 3D door is so thin that its diamond would hide it.
      .filter(({ kind }) => !(grid.space && kind === "door"))
      .slice(0, MOST_MARKERS)
      .map(
        ({ kind, name, position: { x, y } }) =>
          html`<path class="marker" d="M${x - r} ${y}L${x} ${y - r}L${x + r} ${y}L${x} ${y + r}z"
            ><title>${kind} ${name}</title></path
          >`,
      );
  // A pattern is in the units of the path that it fills, which on a storey are pixels.
  const hatch = unit * (sheets[0].pixelsAMetre ?? 1);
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
            <g id="markers${i || ""}">${diamondsOn(sheet)}</g>`,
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
  const shapes = [paint("seldom", isSeldomSeen), paint("unseen", isUnseen)];
  return { title: "Never seen", caption: extent + share, shapes };
}

/** One for each sheet. A disc of one size means the same on them all. */
function discLayers(
  level: Level,
  sheets: readonly Sheet[],
  title: string,
  counts: ReadonlyMap<number, number>,
  noun: string,
): Layer[] {
  const { grid } = level;
  const size = Math.ceil(Math.max(grid.width, grid.height) / MOST_SQUARES);
  const bySheet = sheets.map((sheet) => gather(grid, sheet, counts, size).sort((a, b) => a.count - b.count));
  const mostOn = (clusters: readonly Cluster[]): number => clusters.at(-1)?.count ?? 0;
  const mostOfAll = Math.max(...bySheet.map(mostOn));
  const disc = (cluster: Cluster): Html => {
    const { x, y, count } = cluster;
    const weight = Math.sqrt(count / mostOfAll);
    const radius = size * lerp(RADIUS.least, RADIUS.most, weight);
    const colour = css(HEAT[Math.round(weight * (HEAT.length - 1))]);
    const place = spellPlace(level, grid.space ? cluster : { x: Math.floor(x), y: Math.floor(y) });
    return html`<circle cx="${x.toFixed(2)}" cy="${y.toFixed(2)}" r="${radius.toFixed(2)}" fill="${colour}"
      ><title>${counted(count, noun)} at ${place}</title></circle
    >`;
  };
  return bySheet.map((clusters) => {
    const [total, most] = [clusters.reduce((sum, { count }) => sum + count, 0), mostOn(clusters)];
    const caption = counted(total, noun) + (most > 1 ? `, up to ${most} in one place` : "");
    return { title, caption, shapes: clusters.map(disc) };
  });
}

/** Each cluster is at the mean of its square's events. */
function gather(grid: Grid, { holds }: Sheet, counts: ReadonlyMap<number, number>, size: number): Cluster[] {
  const clusters = new Map<string, Cluster>();
  for (const [cell, more] of counts) {
    const at = centreOf(grid, cell);
    if (!holds(at)) continue;
    const square = `${Math.floor(at.x / size)} ${Math.floor(at.y / size)}`;
    const { x, y, count } = clusters.get(square) ?? { ...at, count: 0 };
    const pull = more / (count + more);
    clusters.set(square, { ...at, x: lerp(x, at.x, pull), y: lerp(y, at.y, pull), count: count + more });
  }
  return [...clusters.values()];
}

function map(
  { bounds: { x, y, width, height } }: Sheet,
  index: number,
  { title, caption, shapes }: Layer,
): Html {
  return html`<figure>
    <figcaption><b>${title}</b> ${caption}</figcaption>
    <svg viewBox="${x} ${y} ${width} ${height}" role="img" aria-label="${title}: ${caption}">
      <use href="#level${index || ""}" />
      <use href="#markers${index || ""}" />
      ${shapes}
    </svg>
  </figure>`;
}
