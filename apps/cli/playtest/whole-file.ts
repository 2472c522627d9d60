// Files that are either all there or not there at all.
import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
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
export function writeWhole(flag: string, path: string, text: string): void {
  withDraft(flag, path, text, renameSync);
}

/** So that an hour's runs are not played for nothing. It leaves the file as it is. */
export function checkWritable(flag: string, path: string): void {
  withDraft(flag, path, "", () => {});
}

export function makeFolder(flag: string, path: string): void {
  explained(flag, path, () => mkdirSync(path, { recursive: true }));
}

function withDraft(
  flag: string,
  path: string,
  text: string,
  use: (draft: string, target: string) => void,
): void {
  explained(flag, path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing ? !existing.isFile() : /(^|[/\\])$/.test(path)) throw new Error("it is not a file's name");
    // Renaming onto a link would replace the link.
    const target = existing ? realpathSync(path) : path;
    const draft = join(dirname(target), `.earshot-${crypto.randomUUID()}.tmp`);
    try {
      writeFileSync(draft, text);
      use(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function explained(flag: string, path: string, write: () => unknown): void {
  try {
    write();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`${flag}: Cannot write ${path}: ${CAUSES[code] ?? message}. Choose another path.`);
  }
}
