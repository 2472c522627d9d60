import { checkFileSize } from "./limits.js";
import { nodeFiles } from "./node-builtins.js";
import { reasonOf, refuseAt } from "./place.js";

export async function readText(place: string, url: URL): Promise<string> {
  const bytes = await (url.protocol === "file:" ? readFromDisk(place, url) : download(place, url));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    refuseAt(place, "It is not UTF-8 text. Save it as UTF-8.");
  }
}

async function readFromDisk(place: string, url: URL): Promise<Uint8Array> {
  const files = nodeFiles();
  if (!files) refuseAt(place, "A browser cannot read from the disk. Serve the file over HTTP.");
  const unreadable = ({ code }: { code?: string }) =>
    refuseAt(place, code === "ENOENT" ? "There is no such file." : `It cannot be read (${code}).`);
  const stats = await files.stat(url).catch(unreadable);
  if (!stats.isFile()) refuseAt(place, `It is ${stats.isDirectory() ? "a folder, " : ""}not a file.`);
  checkFileSize(place, stats.size);
  return files.readFile(url).catch(unreadable);
}

async function download(place: string, url: URL): Promise<Uint8Array> {
  const failed = (error: unknown) => refuseAt(place, `It could not be fetched (${reasonOf(error)}).`);
  const response = await fetch(url).catch(failed);
  if (!response.ok) refuseAt(place, `The server answered ${response.status} for ${url.pathname}.`);
  // Development servers answer a missing file with the home page.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    refuseAt(place, `The server answered ${url.pathname} with a web page. Check that the file is there.`);
  }
  checkFileSize(place, Number(response.headers.get("content-length")));
  return new Uint8Array(await response.arrayBuffer().catch(failed));
}
