import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { npm } from "../package/npm.js";

/** Installs and builds a copy of an example where it finds the packed library, and gives the folder of its site. */
export function buildExample(root, name) {
  const folder = join(root, "examples", name);
  const isSource = (path) => !["dist", "node_modules"].includes(basename(path));
  cpSync(join("examples", name), folder, { recursive: true, filter: isSource });
  npm(folder, "install", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund");
  npm(folder, "run", "build");
  return join(folder, "dist");
}
