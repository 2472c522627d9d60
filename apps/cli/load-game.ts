import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "earshot/playtest";
import { within } from "../../src/core/input-error.js";
import { refuseAt } from "../../src/levels/files/place.js";
import { checkGame } from "../../src/playtest/prepare-run.js";
import { nameOfGame } from "../name-of-game.js";

export interface LoadedGame {
  readonly game: Game;
  /** Of the module's file. */
  readonly url: URL;
  /** The name that the module exports it by, which may be "default". */
  readonly exported: string;
}

const JAVASCRIPT = /^\.[cm]?js$/i;
const TYPESCRIPT = /^\.([cm]?ts|tsx)$/i;

/** Whether a word on the command line is meant for a module, and not for the name of a game. */
export function isModulePath(word: string): boolean {
  return JAVASCRIPT.test(extname(word)) || TYPESCRIPT.test(extname(word));
}

/** Runs a user's module, and gives its default export or else its one export that is a game. */
export async function loadGame(path: string): Promise<LoadedGame> {
  if (TYPESCRIPT.test(extname(path)))
    refuseAt(path, "It is TypeScript. Compile or bundle it, and give the .js file.");
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile())
    refuseAt(path, "There is no such file. Give the path of a module that exports a Game.");
  const url = pathToFileURL(path);
  const exports: Record<string, unknown> = await import(url.href).catch((error) => refuseImport(path, error));
  return within(path, () => {
    const exported = nameOfGame(exports);
    return { game: checkGame(exports[exported] as Game), url, exported };
  });
}

/** Anything else that the module throws is a fault of its own, and keeps its stack trace. */
function refuseImport(path: string, error: NodeJS.ErrnoException): never {
  if (error instanceof SyntaxError) {
    // Node keeps the line to itself when an import fails, and prints it only for the program that it started.
    refuseAt(path, `It has a syntax error: ${error.message}. To see where, run it with node.`);
  }
  if (error?.code === "ERR_MODULE_NOT_FOUND" && error.message.includes("package 'earshot'")) {
    refuseAt(
      path,
      'It imports "earshot", which is not installed where it is. Install Earshot in that project.',
    );
  }
  if (/^(ERR_(MODULE|PACKAGE|UNKNOWN_FILE|UNSUPPORTED_DIR)_|EACCES)/.test(error?.code ?? "")) {
    refuseAt(path, `It cannot be loaded: ${error.message}`);
  }
  throw error;
}
