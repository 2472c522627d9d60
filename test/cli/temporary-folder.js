import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** A folder outside the checkout that holds `files`, given as texts by path. It lasts for one test. */
export function temporaryFolder(files = {}, whenDone = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "earshot-")));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The same, with the checkout installed in it as `earshot`. */
export function temporaryProject(files) {
  const folder = temporaryFolder(files);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/earshot"), "junction");
  return folder;
}
