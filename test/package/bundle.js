import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, createLogger, normalizePath } from "vite";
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

/**
 * Builds a program as Vite builds a game's page. Each chunk has the paths of the modules whose code it holds, and its
 * gzipped size.
 */
export async function bundlePage(program) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const { output } = await build({
    root: projectWith(program),
    configFile: false,
    logLevel: "warn",
    customLogger: { ...createLogger("silent"), warn, warnOnce: warn },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: "main.ts",
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
      },
    },
  });
  const chunks = output.map(({ fileName, code, modules }) => ({
    fileName,
    code,
    kilobytes: gzipSync(code).length / 1000,
    modules: Object.keys(modules)
      .filter((path) => modules[path].renderedLength > 0)
      .map(normalizePath),
  }));
  return { chunks, warnings };
}
