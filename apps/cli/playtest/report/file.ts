// The file of `--report`. Only a report is replaced, which no level, tileset or module is, whatever path leads to it.
import { realpathSync } from "node:fs";
import { dirname, extname } from "node:path";
import { InputError } from "earshot";
import { checkWritable, readExisting, refuseToReplace, writeWhole } from "../../whole-file.js";

const FLAG = "--report";
/** How `renderDocument` begins its page. */
const OPENING =
  /^<!doctype html>\s*<html lang="en">\s*<head>(\s*<meta [^>]*>)*\s*<title>(Playtest|Tuning) of /;
const POLICY = `content="default-src 'none'; style-src 'unsafe-inline'"`;

/** So that an hour's runs are not played for nothing. */
export function checkReportFile(path: string): void {
  refuseOtherFile(path);
  checkWritable(FLAG, path);
}

/** For when the folder of recordings has been made, which may itself have taken the path. */
export function checkApartFromRecordings(path: string, folder: string): void {
  checkWritable(FLAG, path);
  if (extname(path) !== ".json" || realpathSync(dirname(path)) !== realpathSync(folder)) return;
  throw new InputError(`${FLAG}: ${path} could be the name of a recording. End it in .html.`);
}

export function writeReport(path: string, page: string): void {
  refuseOtherFile(path);
  writeWhole(FLAG, path, page);
}

function refuseOtherFile(path: string): void {
  const text = readExisting(FLAG, path);
  if (text !== "" && !OPENING.exec(text)?.[0].includes(POLICY))
    refuseToReplace(FLAG, path, "a playtest's report");
}
