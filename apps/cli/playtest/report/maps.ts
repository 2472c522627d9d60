import { centreOf, edgesOf, endsOfEdge, type Grid, lerp, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { css, HEAT } from "../../../../games/kit/palette.js";
import { isZoneKind } from "../../../../src/levels/kinds.js";
import { OPAQUE, SHUT, SOLID } from "../../../../src/space/grid/cells.js";
import { counted } from "../../../counted.js";
import { percent } from "../wording.js";
import { type Heat, isReachable } from "./heat.js";
import { type Html, html } from "./html.js";
import { outlineOf } from "./outline.js";

/** Events are gathered into squares, with at most this many along the level, so that each can still be seen. */
const MOST_SQUARES = 56;
/** A disc's radius, in squares, for the rarest and the commonest. */
const RADIUS = { least: 0.3, most: 0.95 };
const MOST_MARKERS = 200;

export function renderMaps(level: Level, heat: Heat, runs: number): Html {
  const { grid, spotted, caught, seen } = heat;
  const isUnseen = (cell: number) => !seen[cell] && isReachable(heat, cell);
  const isSeldomSeen = (cell: number) => seen[cell] < runs / 2 && isReachable(heat, cell);
  const shading = html`<path class="seldom" d="${outlineOf(grid, isSeldomSeen)}" /><path
      class="unseen"
      d="${outlineOf(grid, isUnseen)}"
    />`;
  let [floor, unseen, seldom] = [0, 0, 0];
  for (let cell = 0; cell < seen.length; cell++) {
    floor += Number(isReachable(heat, cell));
    unseen += Number(isUnseen(cell));
    seldom += Number(isSeldomSeen(cell));
  }
  const share =
    floor > 0 ? `, ${percent(unseen / floor)} of the floor; ${percent(seldom / floor)} in most runs` : "";
  return html`${definitions(level)}
    <div class="maps">
      ${discMap(grid, "Spotted", spotted, "time")} ${discMap(grid, "Caught", caught, "lost run")}
      ${map(grid, "Never seen", `${counted(unseen, "cell")}${share}`, shading)}
    </div>
    <p class="quiet">
      Larger, brighter discs are more frequent. Hatched floor lay outside every cone of sight in every run,
      and tinted floor in most runs. Only floor that the player can reach counts. Doors are brown, and
      diamonds are the level's markers.
      ${grid.edges && "Between cells, solid lines are walls, pale blue hairlines are windows, and dotted ones are fences."}
      Point at a disc or a diamond for details.
    </p>`;
}

/** Drawn once, and used by every map. */
function definitions({ grid, markers }: Level): Html {
  const unit = Math.max(grid.width, grid.height) / MOST_SQUARES;
  const cellsWhere = (test: (flags: number) => boolean) => outlineOf(grid, (cell) => test(grid.flags[cell]));
  const r = unit * 0.3;
  const diamonds = markers
    .filter(({ kind }) => !isZoneKind(kind))
    .slice(0, MOST_MARKERS)
    .map(
      ({ kind, name, position: { x, y } }) =>
        html`<path class="marker" d="M${x - r} ${y}L${x} ${y - r}L${x + r} ${y}L${x} ${y + r}z"
          ><title>${kind} ${name}</title></path
        >`,
    );
  return html`<svg class="definitions" aria-hidden="true">
    <defs>
      <pattern
        id="hatch"
        width="${unit / 2}"
        height="${unit / 2}"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect class="hatch" width="${unit / 5}" height="${unit / 2}" />
      </pattern>
      <g id="level" shape-rendering="crispEdges">
        <rect class="wall" width="${grid.width}" height="${grid.height}" />
        <path class="floor" d="${cellsWhere((flags) => !(flags & SOLID))}" />
        <path class="low" d="${cellsWhere((flags) => (flags & (SOLID | OPAQUE)) === SOLID)}" />
        <path class="door" d="${cellsWhere((flags) => (flags & SHUT) !== 0)}" />
        ${thinWalls(grid)}
      </g>
      <g id="markers">${diamonds}</g>
    </defs>
  </svg>`;
}

function thinWalls(grid: Grid): Html[] {
  const edges = edgesOf(grid);
  return [...new Set(edges.map(({ kind }) => kind))].map((kind) => {
    const lines = edges
      .filter((edge) => edge.kind === kind)
      .map(endsOfEdge)
      .map(([start, end]) => `M${start.x} ${start.y}L${end.x} ${end.y}`);
    return html`<path class="thin thin-${kind}" d="${lines.join("")}" />`;
  });
}

function discMap(grid: Grid, title: string, counts: ReadonlyMap<number, number>, noun: string): Html {
  const size = Math.ceil(Math.max(grid.width, grid.height) / MOST_SQUARES);
  const clusters = gather(grid, counts, size).sort((a, b) => a.count - b.count);
  const total = clusters.reduce((sum, { count }) => sum + count, 0);
  const most = clusters.at(-1)?.count ?? 0;
  const discs = clusters.map(({ x, y, count }) => {
    const weight = Math.sqrt(count / most);
    const radius = size * lerp(RADIUS.least, RADIUS.most, weight);
    const colour = css(HEAT[Math.round(weight * (HEAT.length - 1))]);
    const label = `${counted(count, noun)} at (${Math.floor(x)}, ${Math.floor(y)})`;
    return html`<circle cx="${x.toFixed(2)}" cy="${y.toFixed(2)}" r="${radius.toFixed(2)}" fill="${colour}"
      ><title>${label}</title></circle
    >`;
  });
  return map(grid, title, counted(total, noun) + (most > 1 ? `, up to ${most} in one place` : ""), discs);
}

/** Each cluster is at the mean of its square's events. */
function gather(
  grid: Grid,
  counts: ReadonlyMap<number, number>,
  size: number,
): (Point & { count: number })[] {
  const clusters = new Map<string, Point & { count: number }>();
  for (const [cell, more] of counts) {
    const at = centreOf(grid, cell);
    const square = `${Math.floor(at.x / size)} ${Math.floor(at.y / size)}`;
    const { x, y, count } = clusters.get(square) ?? { ...at, count: 0 };
    const pull = more / (count + more);
    clusters.set(square, { x: lerp(x, at.x, pull), y: lerp(y, at.y, pull), count: count + more });
  }
  return [...clusters.values()];
}

function map({ width, height }: Grid, title: string, caption: string, layer: Html | Html[]): Html {
  return html`<figure>
    <figcaption><b>${title}</b> ${caption}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}: ${caption}">
      <use href="#level" />
      <use href="#markers" />
      ${layer}
    </svg>
  </figure>`;
}
