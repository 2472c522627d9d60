// Asks John M. Boyer's Edge Addition Planarity Suite, which Debian packages as `planarity`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { House } from "earshot";
import { roomsOf } from "./walks.js";

export const NO_PLANARITY = "the program planarity is not on PATH; on Debian, apt-get install planarity";

export function hasPlanarity(): boolean {
  return spawnSync("planarity", ["-h"]).status === 0;
}

/** The houses go in as one graph, which is planar exactly when each of them is. */
export function areAllPlanar(houses: readonly House[]): boolean {
  const neighbours: number[][] = [];
  for (const { rooms, doors } of houses) {
    const vertices = new Map(rooms.map(({ id }) => [id, neighbours.push([]) - 1]));
    for (const [a, b] of doors.map((door) => roomsOf(door).map((id) => vertices.get(id)!))) {
      neighbours[a].push(b);
      neighbours[b].push(a);
    }
  }
  const lines = neighbours.map((list, vertex) => `${vertex}: ${list.join(" ")} -1\n`);
  const folder = mkdtempSync(join(tmpdir(), "earshot-"));
  try {
    writeFileSync(join(folder, "graph"), `N=${lines.length}\n${lines.join("")}`);
    const { status } = spawnSync("planarity", ["-s", "-q", "-p", "graph", "embedding"], { cwd: folder });
    if (status !== 0 && status !== 1) throw new Error(`planarity gave no answer, and exited with ${status}.`);
    return status === 0;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
