import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { npm } from "../package/npm.js";

/** Packs the checkout's own build. Its scripts are left out, since packing would rebuild it under other tests. */
export function packLibrary(root) {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(root, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  cpSync("dist", join(root, "dist"), { recursive: true });
  npm(root, "pack");
}

/** Installs and builds a copy of an example where it finds that tarball, and gives the folder of its site. */
export function buildExample(root, name) {
  const folder = join(root, "examples", name);
  const isSource = (path) => !["dist", "node_modules"].includes(basename(path));
  cpSync(join("examples", name), folder, { recursive: true, filter: isSource });
  npm(folder, "install", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund");
  npm(folder, "run", "build");
  return join(folder, "dist");
}
