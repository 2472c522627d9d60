import { type Edge, edgesOf, type Grid } from "earshot";

/** For an edge that runs down the screen, and one that runs across it. */
const CHARACTERS: Readonly<Record<Edge["kind"], string>> = { wall: "|-", window: '"~', fence: ":," };

/** Spaces out a picture that has a character for each cell, and draws the thin walls in the gaps. */
export function withThinWalls(grid: Grid, picture: readonly string[]): { rows: string[]; key: string } {
  const rows = picture
    .flatMap((row) => [row.split("").join(" "), " ".repeat(2 * grid.width - 1)])
    .slice(0, -1)
    .map((row) => row.split(""));
  const kinds = new Set<Edge["kind"]>();
  for (const { from, to, kind } of edgesOf(grid)) {
    rows[from.y + to.y - 1][from.x + to.x - 1] = CHARACTERS[kind][to.y - from.y];
    kinds.add(kind);
  }
  return {
    rows: rows.map((row) => row.join("").trimEnd()),
    key: [...kinds].map((kind) => `${CHARACTERS[kind]} ${kind === "wall" ? "thin wall" : kind}`).join("   "),
  };
}
