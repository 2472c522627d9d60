// What `earshot play` serves beside the page, and word of each time that it is saved.
import { InputError } from "earshot";

/** What the address has in place of a name: for the server's file, and for one that was opened on the page. */
export const [SERVED, OPENED] = ["file", "opened"];
/** The status for a save that will not do. */
const REFUSED = 422;

/** `command` would start a server that has this file. A server that does not watch the file gives no version. */
export type FetchServed = (
  name: string,
  command: string,
) => Promise<{ text: string; version: string | null }>;

/** `onSave` is called once for each save of a file that has been fetched. */
export function watchServed(onSave: () => void): FetchServed {
  const versions = new Map<string, string>();
  let streams: EventSource[] = [];
  // A browser has only six connections to a server, and tabs left in the background would use them all.
  const listenIfShown = (): void => {
    for (const stream of streams) stream.close();
    streams = Array.from(document.hidden ? [] : versions, ([name]) => {
      const stream = new EventSource(`./saves/${name}`);
      stream.addEventListener("message", ({ data }) => {
        if (data === versions.get(name)) return;
        versions.set(name, data);
        onSave();
      });
      return stream;
    });
  };
  addEventListener("visibilitychange", listenIfShown);

  return async (name, command) => {
    const response = await fetch(`./${name}`);
    const [text, version] = [await response.text(), response.headers.get("Earshot-Version")];
    if (version !== null) {
      versions.set(name, version);
      // A stream watches the files that the level needed when it was opened, and a save may have changed which.
      listenIfShown();
      document.body.classList.add("live");
    }
    if (response.ok) return { text, version };
    throw new InputError(
      response.status === REFUSED
        ? text
        : `The server has no ${name.split(".")[0]} to give (status ${response.status}). Start it with: ${command}`,
    );
  };
}
