import { nodeUrls } from "./node-builtins.js";
import { refuseAt } from "./place.js";
import { baseName } from "./relative-path.js";

const ADDRESS = /^(https?|file):\/\//i;
const ABSOLUTE_PATH = /^([a-z]:)?[\\/]/i;

/**
 * In Node a string is a path, unless it is an address. In a page it is an address relative to the page.
 * A page that has Node too, as Electron's may, also takes an absolute path on the disk.
 */
export function locate(path: string | URL): URL {
  if (path instanceof URL) return path;
  const urls = nodeUrls();
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (!urls) return resolve(path, page);
  const isPath = isDesktopPage(page) ? ABSOLUTE_PATH.test(path) : !ADDRESS.test(path);
  return isPath ? urls.pathToFileURL(path) : resolve(path, page);
}

/** Node with a `document` may only be a test under jsdom, whose made-up web address serves no files. */
function isDesktopPage(page: string | undefined): boolean {
  // Electron sets `process.type`, and Node does not.
  const { type } = globalThis.process as { type?: string };
  return type === "renderer" || type === "worker" || page?.startsWith("file:") === true;
}

export function locateBeside(level: URL, path: string): URL {
  return resolve(`./${path.replace(/[%?#\s]/g, encodeURIComponent)}`, level.href);
}

export function fileNameOf(url: URL): string {
  // A bundler inlines a small level as a data address, which has no name.
  const name = url.protocol === "data:" ? "" : baseName(url.pathname);
  try {
    return decodeURIComponent(name) || "level";
  } catch {
    // A stray percent sign, which servers take as it stands.
    return name;
  }
}

function resolve(address: string, base: string | undefined): URL {
  if (URL.canParse(address, base)) return new URL(address, base);
  refuseAt(
    address,
    "It cannot be made into a URL. Load the level from an ordinary address, or use parseLevel.",
  );
}
