import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { digestOf, type GameSource } from "../../game-source.js";
import { MANIFEST } from "../../manifest.js";

/** From this file's place in dist/. */
const DIST = new URL("../../../../", import.meta.url);
/** The inspector is left out, since a clone has files of it that the package has not. */
const RULES = /^(games|src(?!\/inspector))\/.*\.js$/;
const DIGITS = 12;

/** Two clones can differ under one version number, so it is followed by a hash of the game and the library. */
export function versionOf({ url }: GameSource): string {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => RULES.test(path))
    .sort();
  return `${MANIFEST.version}+${digestOf([url, ...files.map((path) => new URL(path, DIST))]).slice(0, DIGITS)}`;
}
