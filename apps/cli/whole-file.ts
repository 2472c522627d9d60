// Files that are either all there or not there at all.
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "earshot";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "a file is in the way",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "its name is too long",
};

/** Writes under another name and then renames, which the system does in one step. */
export function writeWhole(flag: string, path: string, content: string | Uint8Array): void {
  withDraft(flag, path, content, renameSync);
}

/** It leaves the file as it is. */
export function checkWritable(flag: string, path: string): void {
  withDraft(flag, path, "", () => {});
}

export function makeFolder(flag: string, path: string): void {
  explained(flag, path, () => mkdirSync(path, { recursive: true }));
}

/** What writing to this path would destroy. It is empty if there is no file, or an empty one such as `mktemp` makes. */
export function readExisting(flag: string, path: string): string {
  return explained(flag, path, () => (isFile(path) ? readFileSync(path, "utf8") : ""));
}

export function refuseToReplace(flag: string, path: string, expected: string): never {
  throw new InputError(
    `${flag}: Will not replace ${path}, which is not ${expected}. Choose another path, or move that file away.`,
  );
}

/** False if a file can be made there. Throws for a folder, a device and the like. */
function isFile(path: string): boolean {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing ? !existing.isFile() : /(^|[/\\])$/.test(path)) throw new Error("it is not a file's name");
  if (!existing && lstatSync(path, { throwIfNoEntry: false })) throw new Error("it is a link to no file");
  return existing !== undefined;
}

function withDraft(
  flag: string,
  path: string,
  content: string | Uint8Array,
  use: (draft: string, target: string) => void,
): void {
  explained(flag, path, () => {
    // Renaming onto a link would replace the link.
    const target = isFile(path) ? realpathSync(path) : path;
    const draft = join(dirname(target), `.earshot-${crypto.randomUUID()}.tmp`);
    try {
      writeFileSync(draft, content);
      use(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function explained<Result>(flag: string, path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`${flag}: Cannot write ${path}: ${CAUSES[code] ?? message}. Choose another path.`);
  }
}
