import open from "open";
import { listen } from "./listen.js";
import { createPlaygroundServer, type Served } from "./server.js";

/** Prints the address of the page with this query, and goes on serving until the process is stopped. */
export async function servePlayground(
  served: Served,
  query: Readonly<Record<string, string>>,
  flags: { readonly port?: number; readonly open: boolean },
): Promise<void> {
  const url = await listen(createPlaygroundServer(served), flags.port);
  url.search = String(new URLSearchParams(query));
  console.log(url.href);
  console.error(`Serving ${query.game} at that address. Press Ctrl-C to stop.`);
  if (flags.open)
    await open(url.href).catch(() => console.error("No browser would start. Open it yourself."));
}
