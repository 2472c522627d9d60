import { checkFileSize } from "./limits.js";
import { reasonOf, refuseAt } from "./place.js";

// Asked for at run time, so that a bundler for the browser sees no import of Node's.
function nodeModule<Name extends "node:fs/promises" | "node:url">(name: Name) {
  return globalThis.process?.getBuiltinModule?.(name);
}

/** In Node a string is a path unless it is a web address. In a browser it is relative to the page. */
export function locate(path: string | URL): URL {
  if (path instanceof URL) return path;
  const urls = nodeModule("node:url");
  if (urls && !/^(https?|file):\/\//i.test(path)) return urls.pathToFileURL(path);
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  return URL.canParse(path, base) ? new URL(path, base) : refuseAt(path, "It is not a valid URL.");
}

/** `file` is what messages call it. */
export async function readText(file: string, url: URL): Promise<string> {
  const bytes = await (url.protocol === "file:" ? readFromDisk(file, url) : download(file, url));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuseAt(file, "It is not UTF-8 text. Save it as UTF-8.");
  }
}

async function readFromDisk(file: string, url: URL): Promise<Uint8Array> {
  const fs = nodeModule("node:fs/promises");
  if (!fs) refuseAt(file, "A browser cannot read from the disk. Serve the file over HTTP.");
  const unreadable = (error: NodeJS.ErrnoException) =>
    refuseAt(file, error.code === "ENOENT" ? "There is no such file." : `It cannot be read (${error.code}).`);
  const stats = await fs.stat(url).catch(unreadable);
  if (!stats.isFile()) refuseAt(file, `It is ${stats.isDirectory() ? "a folder, " : ""}not a file.`);
  checkFileSize(file, stats.size);
  return fs.readFile(url).catch(unreadable);
}

async function download(file: string, url: URL): Promise<Uint8Array> {
  const failed = (error: unknown) => refuseAt(file, `It could not be fetched (${reasonOf(error)}).`);
  const response = await fetch(url).catch(failed);
  if (!response.ok) refuseAt(file, `The server answered ${response.status} for ${url.pathname}.`);
  checkFileSize(file, Number(response.headers.get("content-length")));
  return new Uint8Array(await response.arrayBuffer().catch(failed));
}
