// Asked for at run time, so that a bundler for the browser sees no import of Node's. Undefined outside Node.

export function nodeFiles(): typeof import("node:fs/promises") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:fs/promises");
}

export function nodeUrls(): typeof import("node:url") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:url");
}
