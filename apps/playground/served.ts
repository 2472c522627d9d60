// What `earshot play` serves beside the page. The page loads again whenever that is saved.
import { InputError } from "earshot";
import { sheetsClosed } from "./sheet.js";

/** What the address has in place of a name: for the server's file, and for one that was opened on the page. */
export const [SERVED, OPENED] = ["file", "opened"];
/** The status for a save that will not do. */
const REFUSED = 422;

/** `command` would start a server that has this file. */
export async function fetchServed(name: string, command: string): Promise<Response> {
  const response = await fetch(`./${name}`);
  const version = response.headers.get("Earshot-Version");
  if (version !== null) reloadOnSave(name, version);
  if (response.ok) return response;
  throw new InputError(
    response.status === REFUSED
      ? await response.text()
      : `The server has no ${name.split(".")[0]} to give (status ${response.status}). Start it with: ${command}`,
  );
}

function reloadOnSave(name: string, version: string): void {
  let saves: EventSource | undefined;
  // A browser has only six connections to a server, and tabs left in the background would use them all.
  const listenIfShown = (): void => {
    saves?.close();
    if (document.hidden) return;
    saves = new EventSource(`./saves/${name}`);
    saves.addEventListener("message", async ({ data }) => {
      if (data === version) return;
      await sheetsClosed();
      location.reload();
    });
  };
  addEventListener("visibilitychange", listenIfShown);
  listenIfShown();
  document.body.classList.add("live");
}
