import { InputError } from "earshot";
import { HOW_TO_CHOOSE } from "../../../src/levels/walls/suggest-walls.js";
import { openFile } from "../recordings.js";
import { type Destinations, openChooser } from "./chooser.js";
import { levelNamesIn } from "./contents.js";
import { type Dropped, gatherDropped, isRecording, levelsIn, meshesIn, textOf } from "./dropped.js";
import { gatherMesh } from "./mesh-level.js";
import { playLevel } from "./play-level.js";

/** Plays a level or a recording at once, unless there is something that only the person can choose. */
export async function openDropped(to: Destinations, dropped: Dropped): Promise<void> {
  const { game } = to;
  const [first] = dropped.values();
  if (dropped.size === 1 && (await isRecording(first))) return openFile(first, game);
  const meshes = await meshesIn(dropped);
  if (meshes.length > 0) {
    const { openMeshChooser } = await import("./mesh-chooser.js");
    return openMeshChooser(game, new Map(meshes.map((path) => [path, () => gatherMesh(dropped, path)])));
  }
  const paths = await levelsIn(dropped);
  const hasSeveral =
    paths.length > 1 || levelNamesIn(paths[0], await textOf(dropped.get(paths[0])!)).length > 1;
  if (hasSeveral) return openChooser(to, dropped, paths);
  try {
    await playLevel(game, await gatherDropped(dropped, paths[0]));
  } catch (error) {
    if (!(error instanceof InputError && error.message.includes(HOW_TO_CHOOSE))) throw error;
    await openChooser(to, dropped, paths);
  }
}
