import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** The path of a file in the public test data. Skips the calling test when the data is absent. */
export function publicData({ skip }, path) {
  const folder = process.env.EARSHOT_DATA;
  skip(!folder || !existsSync(folder), "EARSHOT_DATA does not name the folder of public data");
  return resolve(folder, path);
}
