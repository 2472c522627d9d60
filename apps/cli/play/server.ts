import { createServer, type Server, type ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import { InputError } from "earshot";
import type { LevelFiles, LevelOptions } from "earshot/levels";
import sirv from "sirv";
import { printable } from "../printable.js";

/** From this file's place in dist/. */
const PLAYGROUND = fileURLToPath(new URL("../../../playground", import.meta.url));

// A web page can point its own host name at 127.0.0.1, and would then be allowed to read the level.
// Any port will do, since a tunnel may change it.
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

type ReadLevel = () => Promise<LevelFiles & LevelOptions>;

/** What the page may ask for, besides itself. */
export interface Served {
  readonly readLevel?: ReadLevel | undefined;
  readonly recording?: string;
}

/** Serves the built playground. The level is read for each request, so a reload shows what was last saved. */
export function createPlaygroundServer({ readLevel, recording }: Served): Server {
  const serveFile = sirv(PLAYGROUND, { dev: true });
  return createServer((request, response) => {
    // sirv throws on a range that runs backwards, and the page needs none.
    delete request.headers.range;
    const path = request.url?.split("?")[0];
    if (!OWN_HOST.test(request.headers.host ?? "")) {
      send(response, 403, "text/plain", "The playground answers only to 127.0.0.1 and localhost.");
    } else if (readLevel && path === "/level.json") void serveLevel(response, readLevel);
    else if (recording !== undefined && path === "/recording.json")
      send(response, 200, "application/json", recording);
    else serveFile(request, response);
  });
}

async function serveLevel(response: ServerResponse, readLevel: ReadLevel): Promise<void> {
  try {
    send(response, 200, "application/json", JSON.stringify(await readLevel()));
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
  });
  response.end(body);
}
