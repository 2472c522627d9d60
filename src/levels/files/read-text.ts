import { checkFileSize } from "../limits.js";
import { refuseMeshFile } from "./mesh-files.js";
import { nodeFiles, nodeUrl } from "./node-builtins.js";
import { reasonOf, refuseAt } from "./place.js";

export async function readText(place: string, url: URL): Promise<string> {
  const bytes = await readBytes(place, url);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    refuseMeshFile(place, bytes);
    refuseAt(place, "It is not UTF-8 text. Save it as UTF-8.");
  }
}

export function readBytes(place: string, url: URL): Promise<Uint8Array> {
  return url.protocol === "file:" ? readFromDisk(place, url) : download(place, url);
}

async function readFromDisk(place: string, url: URL): Promise<Uint8Array> {
  const files = nodeFiles();
  if (!files) return fetchFromDisk(place, url);
  const file = nodeUrl(url);
  const unreadable = ({ code }: { code?: string }) =>
    refuseAt(place, code === "ENOENT" ? "There is no such file." : `It cannot be read (${code}).`);
  const stats = await files.stat(file).catch(unreadable);
  if (!stats.isFile()) refuseAt(place, `It is ${stats.isDirectory() ? "a folder, " : ""}not a file.`);
  checkFileSize(place, stats.size);
  return files.readFile(file).catch(unreadable);
}

/** Electron lets a page on file:// fetch files. A browser does not, and its refusal looks like a missing file. */
async function fetchFromDisk(place: string, url: URL): Promise<Uint8Array> {
  const unreadable = () =>
    refuseAt(
      place,
      `The page could not read ${url.href}. In Electron, check that the file is there. ` +
        "A browser cannot read from the disk, so serve the page and the file over HTTP.",
    );
  const response = await fetch(url).catch(unreadable);
  // Chromium redirects to a page that lists the folder.
  if (response.url.endsWith("/")) refuseAt(place, "It is a folder, not a file.");
  const file = await response.blob().catch(unreadable);
  checkFileSize(place, file.size);
  return new Uint8Array(await file.arrayBuffer());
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
