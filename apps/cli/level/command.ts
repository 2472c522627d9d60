import type { Command } from "commander";
import { edgesOf } from "earshot";
import { type Level, type Problem, problemsOf } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import { SOLID } from "../../../src/space/grid/cells.js";
import { printable } from "../printable.js";
import { describeLevel } from "./describe-level.js";
import { readLevel } from "./read-level.js";
import { bodyFlags, type ReadingFlags, readingFlags } from "./reading-flags.js";

interface LevelCommandFlags extends ReadingFlags {
  readonly json?: boolean;
}

/** For a pipe, which has no width. */
const COLUMNS = 120;

export function addLevelCommand(program: Command): void {
  const command = program
    .command("level")
    .description("Show what is read from a level file, and what is wrong with it.")
    .argument("<file>", "A Tiled, LDtk, Moving AI or text map, a glTF, GLB or OBJ file, or a saved bake.");
  for (const option of [...readingFlags(), ...bodyFlags()]) command.addOption(option);
  command.option("--json", "Print its size, markers and problems as one line of JSON.").action(showLevel);
}

async function showLevel(file: string, flags: LevelCommandFlags): Promise<void> {
  const level = await readLevel(file, flags);
  const lines = await linesOf(level, flags, process.stdout.columns || COLUMNS);
  console.log(lines.map(printable).join("\n"));
}

async function linesOf(level: Level, { json }: LevelCommandFlags, columns: number): Promise<string[]> {
  const problems = problemsOf(level);
  if (level.grid.space) {
    const { describeMeshLevel, meshLevelJson } = await import("./describe-mesh-level.js");
    const meshLevel = level as MeshLevel;
    return json ? [meshLevelJson(meshLevel, problems)] : describeMeshLevel(meshLevel, problems, columns);
  }
  const blockedCells = level.grid.flags.reduce((sum, cell) => sum + (cell & SOLID ? 1 : 0), 0);
  return json
    ? [jsonOf(level, blockedCells, problems)]
    : describeLevel(level, blockedCells, problems, columns);
}

function jsonOf({ grid, markers }: Level, blockedCells: number, problems: readonly Problem[]): string {
  return JSON.stringify({
    width: grid.width,
    height: grid.height,
    blockedCells,
    ...(grid.edges && { edges: edgesOf(grid) }),
    markers: markers.map(({ kind, position }) => ({ kind, position })),
    ...(grid.zoning && { zones: grid.zoning.zones }),
    problems: problems.map(({ message }) => message),
  });
}
