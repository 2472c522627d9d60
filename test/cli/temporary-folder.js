import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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
