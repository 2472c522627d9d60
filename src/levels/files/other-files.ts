// Files that lie beside levels and are easily taken for one. Each is refused by name, with the file to use instead.
import { refuseMeshFile } from "./mesh-files.js";
import { refuseAt } from "./place.js";

const ROW_OF_NUMBERS = /^\s*(-?\d+ *[,;] *)+(-?\d+)? *(\r|\n|$)/;
/** Long enough for the first row of the widest map. */
const HEAD = 65_536;

const BY_EXTENSION: ReadonlyMap<string, string> = new Map([
  ["tiled-project", "It is a Tiled project, not a map. Load one of its .tmx or .tmj files."],
  ["world", "It is a Tiled world, which only lists maps. Load one of its .tmx or .tmj files."],
  ["lua", "It is Lua, as Tiled exports for LÖVE. Load the .tmx or .tmj file that it was exported from."],
]);

export function refuseOtherFile(file: string, extension: string, content: string | object): void {
  refuseMeshFile(file, content);
  const known = BY_EXTENSION.get(extension);
  if (known !== undefined) refuseAt(file, known);
  if (isSimplifiedExport(content)) {
    refuseAt(
      file,
      "It is LDtk's simplified export, which leaves out the grid's size and the names of its values. " +
        "Load the project's .ldtk file, which lies beside the folder that holds the export.",
    );
  }
  // A text map may use digits and commas too, but then has a legend.
  const isCsv =
    typeof content === "string" && ROW_OF_NUMBERS.test(content.slice(0, HEAD)) && !content.includes(":");
  if (extension === "csv" || isCsv) {
    refuseAt(
      file,
      "It is a CSV export of one layer, from Tiled or from LDtk's simplified export, and does not say which " +
        "numbers are walls. Load the .tmx, .tmj or .ldtk file that it was exported from.",
    );
  }
}

/** "uniqueIdentifer" is LDtk's own spelling. */
function isSimplifiedExport(content: string | object): boolean {
  if (typeof content !== "string") return "uniqueIdentifer" in content;
  return /^\s*\{[^[]*"uniqueIdentifer"\s*:/.test(content.slice(0, HEAD));
}
