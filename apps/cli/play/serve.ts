import open from "open";
import { listen } from "./listen.js";
import { createPlaygroundServer, type Served } from "./server.js";

/** A list gives its parameter once for each item, and undefined leaves it out. */
type Query = { readonly game: string } & Readonly<
  Record<string, string | number | readonly string[] | undefined>
>;

/** Prints the address of the page with this query, and goes on serving until the process is stopped. */
export async function servePlayground(
  served: Served,
  query: Query,
  flags: { readonly port?: number; readonly open: boolean },
): Promise<void> {
  const search = new URLSearchParams();
  for (const [name, values = []] of Object.entries({ ...query, ...(served.game && { game: "file" }) })) {
    for (const value of [values].flat()) search.append(name, String(value));
  }
  const url = await listen(createPlaygroundServer(served, search), flags.port);
  url.search = String(search);
  console.log(url.href);
  console.error(`Serving ${query.game} at that address. Press Ctrl-C to stop.`);
  if (flags.open)
    await open(url.href).catch(() => console.error("No browser would start. Open it yourself."));
}
