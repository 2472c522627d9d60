// Asked for at run time, so that a bundler for the browser sees no import of Node's. Undefined outside Node.

export function nodeFiles(): typeof import("node:fs/promises") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:fs/promises");
}

export function nodeUrls(): typeof import("node:url") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:url");
}

/**
 * The URL to give to `nodeFiles()`. In an Electron page the global `URL` is Chromium's, and `fs` looks inside
 * a packaged app's asar archive only for Node's own.
 */
export function nodeUrl(url: URL): URL {
  return new (nodeUrls()!.URL)(url.href);
}
