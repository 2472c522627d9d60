import { statSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "earshot";
import { problemsOf } from "earshot/levels";
import { refuseAt } from "../../../src/levels/files/place.js";
import { counted } from "../../counted.js";
import { holdsMesh, readMeshLevel } from "../level/read-level.js";
import {
  bodyFlags,
  markerFlag,
  meshFlags,
  type ReadingFlags,
  withFlagNames,
} from "../level/reading-flags.js";
import { printable } from "../printable.js";
import { checkWritable, readExisting, refuseToReplace, writeWhole } from "../whole-file.js";

interface BakeFlags extends ReadingFlags {
  readonly out: string;
}

const FLAG = "--out";

export function addBakeCommand(program: Command): void {
  const command = program
    .command("bake")
    .description("Bake a 3D level and save it, so that a game can load it with no baker.")
    .argument("<file>", "A glTF, GLB or OBJ file.")
    .requiredOption(`${FLAG} <file>`, "Where to save it. Only an earlier bake is replaced.");
  for (const option of [...meshFlags(), markerFlag(), ...bodyFlags()]) command.addOption(option);
  command.action(bake);
}

async function bake(file: string, { out, ...flags }: BakeFlags): Promise<void> {
  if (!(await holdsMesh(file)))
    refuseAt(file, "It is not a 3D level. Give a glTF, GLB or OBJ file. A flat level needs no baking.");
  const { isBakedLevel, saveBakedLevel } = await import("earshot/mesh");
  checkWritable(FLAG, out);
  if (isSameFile(file, out))
    throw new InputError(`${FLAG}: ${out} is the level's own file. Choose another path.`);
  const existing = readExisting(FLAG, out);
  if (existing !== "" && !isBakedLevel(Buffer.from(existing))) refuseToReplace(FLAG, out, "a baked level");

  const start = performance.now();
  const level = await readMeshLevel(file, flags);
  const bytes = saveBakedLevel(level);
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  writeWhole(FLAG, out, bytes);

  for (const { message } of problemsOf(level)) console.error(`warning: ${printable(withFlagNames(message))}`);
  const cells = counted(level.grid.flags.length, "cell");
  const size = `${Math.ceil(bytes.length / 1000)} kB`;
  console.log(
    printable(
      `${out}: ${size}, ${cells} on ${counted(level.storeys.length, "storey")}, baked in ${seconds} s.`,
    ),
  );
}

/** Whatever links or spellings lead to it. */
function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
