/** What is no part of the package's face is fetched from beside it. */
export function beside(path: string): string {
  return new URL(path, import.meta.resolve("earshot")).href;
}

export const { games }: typeof import("../dist/games/registry.js") = await import(
  beside("../games/registry.js")
);
export const { createSession, listen }: typeof import("../dist/src/inspector/session.js") = await import(
  beside("inspector/session.js")
);
