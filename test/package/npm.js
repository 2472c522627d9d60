import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

// A git hook sets GIT_DIR and the like, which would turn these commands on the real repository.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));

export const exec = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, stdio: "pipe" });

// Windows cannot start npm's batch file without a shell, but npm says where its script is.
export const npm = (cwd, ...args) =>
  env.npm_execpath?.endsWith("npm-cli.js")
    ? exec(cwd, process.execPath, env.npm_execpath, ...args)
    : exec(cwd, "npm", ...args);

/** Copies the checkout, without its history, its packages or the folders of any other names that are given. */
export function copyCheckout(folder, ...without) {
  const skipped = [".git", ".scratch", "node_modules", ...without];
  cpSync(".", folder, { recursive: true, filter: (path) => !skipped.includes(basename(path)) });
}

/** Packs the checkout's build into a folder, and gives the tarball. It packs a copy with no scripts, so nothing is built again. */
export function packLibrary(folder) {
  const copy = join(folder, "checkout");
  copyCheckout(copy, "site", "test");
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(npm(copy, "pack", "--json", "--pack-destination", folder));
  return join(folder, filename);
}
