// The games and the inspector's insides are no part of the package's face, so they are fetched from beside it.
const beside = (path: string): string => new URL(path, import.meta.resolve("earshot")).href;

export const { games }: typeof import("../../dist/games/registry.js") = await import(
  beside("../games/registry.js")
);
export const { createSession, listen }: typeof import("../../dist/src/inspector/session.js") = await import(
  beside("inspector/session.js")
);
