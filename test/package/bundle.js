import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { temporaryFolder } from "../cli/temporary-folder.js";

/** A user's project that depends on the built package. */
export function projectWith(program) {
  const root = temporaryFolder({
    "package.json": '{ "type": "module" }',
    "node_modules/.keep": "",
    "main.ts": program,
  });
  symlinkSync(resolve("."), join(root, "node_modules/earshot"), "junction");
  return root;
}

/** Gives a script that sets `user` to the program's exports, and the packages that were imported for it. */
export async function bundle(program, { minify = false } = {}) {
  const packages = new Set();
  const noteImports = {
    name: "note-imports",
    enforce: "pre",
    resolveId(id, importer) {
      if (importer && !id.startsWith(".")) packages.add(id);
    },
  };
  const [{ output }] = await build({
    root: projectWith(program),
    configFile: false,
    logLevel: "error",
    plugins: [noteImports],
    build: { write: false, minify, lib: { entry: "main.ts", name: "user", formats: ["iife"] } },
  });
  return { script: output[0].code, packages: [...packages] };
}
