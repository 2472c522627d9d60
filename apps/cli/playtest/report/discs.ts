// Events as discs on a map, and as a table by room.
import { centreOf, type Grid, lerp, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { css, heatAt } from "../../../../games/kit/palette.js";
import { spellPlace } from "../../../../src/levels/markers/describe-marker.js";
import { zoningToName } from "../../../../src/space/zones/zones.js";
import { zoneIn } from "../../../../src/space/zones/zoning.js";
import { counted } from "../../../counted.js";
import type { Row } from "../tables.js";
import { type Counts, type Heat, listCounts } from "./heat.js";
import { type Html, html } from "./html.js";
import type { Sheet } from "./sheets.js";

/** Events are gathered into squares, with at most this many along the level, so that each can still be seen. */
const MOST_SQUARES = 28;
/** A disc's radius, in squares, for one event and for the most. */
const RADIUS = { least: 0.17, most: 0.75 };
/** The largest disc stands for at least so many events, so that a rare event is small even where there is no other. */
const FULL_SCALE = 12;
/** A disc of this radius, in squares, has room for its count. */
const ROOM_FOR_A_NUMBER = 0.33;
const MOST_ROOMS = 12;

export interface Cluster extends Point {
  readonly count: number;
  readonly byPlayer: Map<string, number>;
}

/** Each cluster is at the mean of its square's events. The commonest come last. */
export function gather(grid: Grid, { holds }: Sheet, counts: Counts): Cluster[] {
  const size = squareOf(grid);
  const clusters = new Map<string, Cluster>();
  for (const { player, cell, count: more } of listCounts(counts)) {
    const at = centreOf(grid, cell);
    if (!holds(at)) continue;
    const square = `${Math.floor(at.x / size)} ${Math.floor(at.y / size)}`;
    const { x, y, count, byPlayer } = clusters.get(square) ?? {
      ...at,
      count: 0,
      byPlayer: new Map<string, number>(),
    };
    const pull = more / (count + more);
    byPlayer.set(player, (byPlayer.get(player) ?? 0) + more);
    clusters.set(square, {
      ...at,
      x: lerp(x, at.x, pull),
      y: lerp(y, at.y, pull),
      count: count + more,
      byPlayer,
    });
  }
  return [...clusters.values()].sort((a, b) => a.count - b.count);
}

function squareOf({ width, height }: Grid): number {
  return Math.max(1, Math.round(Math.max(width, height) / MOST_SQUARES));
}

/** `most` is the largest count on any map of the report, so that one size means the same on them all. */
export function drawDisc(level: Level, cluster: Cluster, most: number): Html {
  const { grid } = level;
  const { x, y, count, byPlayer } = cluster;
  const weight = (Math.sqrt(count) - 1) / (Math.sqrt(Math.max(most, FULL_SCALE)) - 1);
  const radius = lerp(RADIUS.least, RADIUS.most, weight);
  const size = squareOf(grid);
  const room = zoneIn(grid, zoningToName(grid), cluster)?.name;
  const place = spellPlace(level, grid.space ? cluster : { x: Math.floor(x), y: Math.floor(y) });
  const players = [...byPlayer].flatMap(([player, times]) => (player ? `; ${player}: ${times}` : []));
  const [cx, cy] = [x.toFixed(2), y.toFixed(2)];
  return html`<circle
      cx="${cx}"
      cy="${cy}"
      r="${(size * radius).toFixed(2)}"
      fill="${css(heatAt(lerp(0.4, 1, weight)))}"
      ><title>${counted(count, "time")} at ${place}${room && ` in ${room}`}${players}</title></circle
    >
    ${radius >= ROOM_FOR_A_NUMBER && html`<text class="count" x="${cx}" y="${cy}" style="font-size: ${(size * Math.min(1.5 * radius, (3 * radius) / String(count).length)).toFixed(2)}px">${count}</text>`}`;
}

/** The rooms with the most events, for each player. The first row is the heading. It is empty if there is nothing to tell apart. */
export function roomRows({ grid, layout, spotted, caught }: Heat): Row[] {
  const zoning = zoningToName(grid);
  const hasNames = layout?.starts.some(({ player }) => player !== "");
  const rows = new Map<string, { names: string[]; counts: number[] }>();
  [spotted, caught].forEach((counts, column) => {
    for (const { player, cell, count } of listCounts(counts)) {
      const zone = zoneIn(grid, zoning, centreOf(grid, cell));
      const key = JSON.stringify([zone?.id, player]);
      const names = [...(zoning ? [zone?.name ?? "elsewhere"] : []), ...(hasNames ? [player] : [])];
      if (!rows.has(key)) rows.set(key, { names, counts: [0, 0] });
      rows.get(key)!.counts[column] += count;
    }
  });
  if (rows.size === 0 || !(zoning || hasNames)) return [];
  const busiest = [...rows.values()].sort((a, b) => b.counts[0] + b.counts[1] - a.counts[0] - a.counts[1]);
  return [
    [...(zoning ? ["room"] : []), ...(hasNames ? ["player"] : []), "spotted", "caught"],
    ...busiest.slice(0, MOST_ROOMS).map(({ names, counts }) => [...names, ...counts.map(String)]),
  ];
}
