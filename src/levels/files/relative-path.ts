/**
 * A reference made in the file at `from`, as a path from the level's folder with forward slashes.
 * An absolute path is true of one machine only, and an address would let a level choose what is
 * fetched, so of either only the file's name is kept.
 */
export function resolvePath(from: string, reference: string): string {
  const isAbsolute = /^([\\/]|[a-z][a-z\d+.-]*:[\\/])/i.test(reference);
  if (isAbsolute) return baseName(reference);
  const parts = from.split("/").slice(0, -1);
  for (const part of reference.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** A file's name, split at its last dot. The extension is in lower case. */
export function splitName(path: string): { stem: string; extension: string } {
  const name = baseName(path);
  const dot = name.lastIndexOf(".");
  if (dot <= 0) return { stem: name, extension: "" };
  return { stem: name.slice(0, dot), extension: name.slice(dot + 1).toLowerCase() };
}
