import { type BakeOpener, isBakeData, type LevelData } from "earshot/playtest";

/** What `unpackLevel` and `openRecording` need for this level. The 3D code is loaded only for a 3D level. */
export async function bakeOpenerFor(data: LevelData | null | undefined): Promise<BakeOpener | undefined> {
  return data && isBakeData(data) ? (await import("earshot/mesh")).parseBakedLevel : undefined;
}
