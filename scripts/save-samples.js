// Writes to test/fixtures a sample of each stored format, in each version that has none yet.
// Usage: node scripts/save-samples.js [--overwrite]
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { hunt } from "../dist/games/hunt/hunt.js";
import { formatsWith, sampleOf } from "../test/ship/formats.js";

const FOLDER = new URL("../test/fixtures/", import.meta.url);
/** Users have files of every format in this version, so its samples are never rewritten. */
const NEWEST_RELEASED = 1;
/** The exceptions: no release has had these formats yet. */
const NEW_FORMATS = ["earshot-world", "earshot-pacing", "earshot-level-director"];

const { values } = parseArgs({ options: { overwrite: { type: "boolean" } } });
mkdirSync(FOLDER, { recursive: true });
for (const text of Object.values(formatsWith(hunt)).map(sampleOf)) {
  const { format, version } = JSON.parse(text);
  const name = `${format}-${version}.json`;
  const isReleased = version <= NEWEST_RELEASED && !NEW_FORMATS.includes(format);
  const isKept = existsSync(new URL(name, FOLDER)) && (!values.overwrite || isReleased);
  if (!isKept) writeFileSync(new URL(name, FOLDER), `${text}\n`);
  console.log(`${isKept ? "kept " : "wrote"} test/fixtures/${name}`);
}
