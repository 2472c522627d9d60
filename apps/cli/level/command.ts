import type { Command } from "commander";
import { edgesOf } from "earshot";
import { type Level, loadLevel, type Problem, problemsOf } from "earshot/levels";
import { SOLID } from "../../../src/space/grid/cells.js";
import { printable } from "../printable.js";
import { describeLevel } from "./describe-level.js";
import { levelOptionsOf, type ReadingFlags, readingFlags } from "./reading-flags.js";

interface LevelCommandFlags extends ReadingFlags {
  readonly json?: boolean;
}

/** For a pipe, which has no width. */
const COLUMNS = 120;

export function addLevelCommand(program: Command): void {
  const command = program
    .command("level")
    .description("Show what is read from a level file, and what is wrong with it.")
    .argument("<file>", "A Tiled map, an LDtk project, a Moving AI map or a text map.");
  for (const option of readingFlags()) command.addOption(option);
  command.option("--json", "Print its size, markers and problems as one line of JSON.").action(showLevel);
}

async function showLevel(file: string, flags: LevelCommandFlags): Promise<void> {
  const level = await loadLevel(file, levelOptionsOf(flags));
  const problems = problemsOf(level);
  const blockedCells = level.grid.flags.reduce((sum, cell) => sum + (cell & SOLID ? 1 : 0), 0);
  const lines = flags.json
    ? [jsonOf(level, blockedCells, problems)]
    : describeLevel(level, blockedCells, problems, process.stdout.columns || COLUMNS);
  console.log(lines.map(printable).join("\n"));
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
