// Tells the page when a file is saved. Files are polled by path, because that alone survives an editor that saves
// by renaming, a folder that is deleted and built again, and a network drive.
import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";

const POLL_MILLISECONDS = 100;

/** Changes whenever one of the files is written, replaced, made or removed. */
export async function versionOf(files: readonly URL[]): Promise<string> {
  const stamps = files.map((file) =>
    stat(file).then(
      ({ ino, size, mtimeMs }) => [ino, size, mtimeMs],
      () => null,
    ),
  );
  return createHash("sha256")
    .update(JSON.stringify(await Promise.all(stamps)))
    .digest("hex");
}

/** Server-sent events: the version now and after each save, until the page goes. */
export async function streamVersions(response: ServerResponse, files: readonly URL[]): Promise<void> {
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  let [sent, before] = ["", ""];
  while (!response.destroyed) {
    const version = await versionOf(files);
    // A version that has not lasted from one look to the next is a save still under way.
    if (version === before && version !== sent) response.write(`data: ${(sent = version)}\n\n`);
    before = version;
    await setTimeout(POLL_MILLISECONDS);
  }
}
