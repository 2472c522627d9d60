import { nodeUrls } from "./node-builtins.js";
import { refuseAt } from "./place.js";
import { baseName } from "./relative-path.js";

/** In Node a string is a path, unless it is an address. In a browser it is relative to the page. */
export function locate(path: string | URL): URL {
  if (path instanceof URL) return path;
  const urls = nodeUrls();
  if (urls && !/^(https?|file):\/\//i.test(path)) return urls.pathToFileURL(path);
  return resolve(path, globalThis.document?.baseURI ?? globalThis.location?.href);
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
