// A 3D level that is given to the page. Its bake is what is stashed and played.
import type { Level, LevelFiles, LevelOptions } from "earshot/levels";
import type { BakeOptions } from "earshot/mesh";
import { fromJson } from "../../../src/core/plain-data.js";
import { checkFileSize } from "../../../src/levels/limits.js";
import { refuseAt } from "../../../src/levels/files/place.js";
import { baseName, splitName } from "../../../src/levels/files/relative-path.js";

/** A 3D file and the buffers beside it, as bytes, and how to read them. */
export interface MeshFiles extends Pick<BakeOptions, "scale" | "up"> {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly files: Readonly<Record<string, Uint8Array>>;
}

/** What the server or the stash holds of a 3D level. A dropped file is kept too, so that it can be baked again. */
export interface MeshParcel {
  readonly bake: Uint8Array;
  readonly source?: MeshFiles;
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.name, file.size);
  return new Uint8Array(
    await file.arrayBuffer().catch(() => refuseAt(file.name, "It cannot be read. Give it again.")),
  );
}

export async function gatherMesh(dropped: ReadonlyMap<string, File>, path: string): Promise<MeshFiles> {
  const folder = path.slice(0, -baseName(path).length);
  const files: Record<string, Uint8Array> = {};
  if (splitName(path).extension === "gltf")
    for (const [other, file] of dropped)
      if (splitName(other).extension === "bin")
        files[other.startsWith(folder) ? other.slice(folder.length) : other] = await bytesOf(file);
  return { file: baseName(path), bytes: await bytesOf(dropped.get(path)!), files };
}

/** A flat level's parcel is plain JSON, while a 3D one's holds bytes. */
export function parseParcel(text: string): MeshParcel | (LevelFiles & LevelOptions) {
  const json = JSON.parse(text);
  return isMeshParcel(json) ? (fromJson(json as never) as MeshParcel) : json;
}

export function isMeshParcel(parcel: object): parcel is MeshParcel {
  return "bake" in parcel;
}

export async function openMeshParcel({ bake }: MeshParcel): Promise<Level> {
  return (await import("earshot/mesh")).parseBakedLevel(bake);
}
