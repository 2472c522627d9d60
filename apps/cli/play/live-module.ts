import { once } from "node:events";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { quote } from "../../../src/core/input-error.js";
import { refuseAt } from "../../../src/levels/files/place.js";
import { readText } from "../../../src/levels/files/read-text.js";
import type { LiveFile } from "./live-file.js";

/** What the page's import map has. */
const PROVIDED = ["earshot", "earshot/levels", "earshot/playtest", "earshot/inspector"];

// Node's parser lists a module's imports without running it, but only behind a flag, which a thread can be given.
const LIST_IMPORTS = `
  const { parentPort, workerData } = require("node:worker_threads");
  parentPort.postMessage(new (require("node:vm").SourceTextModule)(workerData).dependencySpecifiers);`;
const FLAGS = ["--experimental-vm-modules", "--no-warnings"];

/** A user's game, which must be one file, since nothing beside it is served. */
export function liveModule(path: string): LiveFile {
  const url = pathToFileURL(path);
  return {
    type: "text/javascript",
    async read() {
      const text = await readText(path, url);
      if (/\.cjs$/i.test(path)) refuseUnbundled(path, "It is CommonJS");
      const other = (await importsOf(path, text)).find((specifier) => !PROVIDED.includes(specifier));
      return other === undefined ? text : refuseUnbundled(path, `It imports ${quote(other)}`);
    },
    sources: async () => [url],
  };
}

/** For before Node runs the module. A file that is missing, or is not JavaScript, is left to `loadGame` to explain. */
export async function checkBundled(path: string): Promise<void> {
  if (/js$/i.test(path) && existsSync(path)) await liveModule(path).read();
}

async function importsOf(path: string, text: string): Promise<string[]> {
  const parser = new Worker(LIST_IMPORTS, { eval: true, workerData: text, execArgv: FLAGS });
  const [specifiers] = await once(parser, "message").catch((error: Error) => {
    if (error.name !== "SyntaxError") throw error;
    refuseAt(path, `It has a syntax error: ${error.message}. To see where, run it with node.`);
  });
  return specifiers;
}

function refuseUnbundled(path: string, cause: string): never {
  refuseAt(
    path,
    `${cause}, but the playground takes one ES module that imports only Earshot. Bundle it, and play the bundle: ` +
      "npx esbuild GAME.js --bundle --format=esm --external:earshot --outfile=bundle.mjs",
  );
}
