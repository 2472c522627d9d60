import { createServer, type Server, type ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import { InputError } from "earshot";
import sirv from "sirv";
import { printable } from "../printable.js";
import type { LiveFile } from "./live-file.js";
import { streamVersions, versionOf } from "./saves.js";

/** From this file's place in dist/. */
const PLAYGROUND = fileURLToPath(new URL("../../../playground", import.meta.url));

// A web page can point its own host name at 127.0.0.1, and would then be allowed to read the level.
// Any port will do, since a tunnel may change it.
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** What the page may ask for, besides itself. */
export interface Served {
  readonly level?: LiveFile | undefined;
  readonly game?: LiveFile | undefined;
  readonly recording?: string;
}

/**
 * Serves the built playground, and sends its bare address on to the page with the query `home`. No address is ever made
 * into a path of the user's, so no other file can be had.
 */
export function createPlaygroundServer(served: Served, home?: URLSearchParams): Server {
  const serveFile = sirv(PLAYGROUND, { dev: true });
  const routes = routesTo(served);
  return createServer((request, response) => {
    // sirv throws on a range that runs backwards, and the page needs none.
    delete request.headers.range;
    const route = routes.get(request.url?.split("?")[0] ?? "");
    if (!OWN_HOST.test(request.headers.host ?? "")) {
      send(response, 403, "text/plain", "The playground answers only to 127.0.0.1 and localhost.");
    } else if (home && request.url === "/") {
      response.writeHead(302, { Location: `?${home.toString()}`, "Cache-Control": "no-store" }).end();
    } else if (route) route(response);
    else serveFile(request, response);
  });
}

function routesTo({ level, game, recording }: Served): Map<string, (response: ServerResponse) => unknown> {
  const routes: ReturnType<typeof routesTo> = new Map();
  for (const [name, file] of Object.entries({ "level.json": level, "game.js": game })) {
    if (!file) continue;
    routes.set(`/${name}`, (response) => serveLive(response, file));
    routes.set(`/saves/${name}`, async (response) => streamVersions(response, await file.sources()));
  }
  if (recording !== undefined)
    routes.set("/recording.json", (response) => send(response, 200, "application/json", recording));
  return routes;
}

async function serveLive(response: ServerResponse, file: LiveFile): Promise<void> {
  // Taken before the reading, so that a save in between makes the page load again.
  response.setHeader("Earshot-Version", await versionOf(await file.sources()));
  try {
    send(response, 200, file.type, await file.read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${printable(error.message)}`);
    send(response, 422, "text/plain", error.message);
  }
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, {
    "Content-Type": `${type}; charset=utf-8`,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    // Any site may run another's script, and so learn what is in it, unless it is told not to.
    "Cross-Origin-Resource-Policy": "same-origin",
  });
  response.end(body);
}
