// The second step of reading a 3D level: telling its format from its content, and reading that.
import { refuseAt } from "../../levels/files/place.js";
import { splitName } from "../../levels/files/relative-path.js";
import type { MeshScene } from "../scene.js";
import type { MeshFile } from "./mesh-file.js";
import { readObj } from "./obj.js";

const HEAD = 4096;
const EXPORT = "Export the level as glTF (.glb or .gltf) or as OBJ.";

/** Files that are easily taken for a level, by how they start. */
const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^version https:\/\/git-lfs/, `It is a Git LFS pointer, not the file itself. Run "git lfs pull".`],
  [
    /^\s*<(!doctype html|html|head|body)/i,
    "It is a web page, not a 3D file. Check its address, or download it again.",
  ],
  [/^(Kaydara FBX|; FBX)/, `It is an FBX file. ${EXPORT}`],
  [
    /^BLENDER/,
    "It is Blender's own file. In Blender, choose File > Export > glTF 2.0, with Custom Properties on.",
  ],
  [/<COLLADA/, `It is a COLLADA file. ${EXPORT}`],
  [/^(PXR-USDC|#usda)/, `It is a USD file. ${EXPORT}`],
  [/^ply\r?\n/, `It is a PLY file. ${EXPORT}`],
  [/^solid\b/, `It is an STL file. ${EXPORT}`],
  [/^PK[^\w\s]{2}/, "It is a zip archive. Unpack it, and load the .glb, .gltf or .obj file in it."],
  [/^newmtl /m, "It holds the materials of an OBJ file. Load the .obj file beside it."],
];

/** Reads glTF, GLB or OBJ. The code that reads glTF is loaded only when it is needed. */
export async function readScene(source: MeshFile): Promise<MeshScene> {
  const { file, bytes } = source;
  const head = decodeText(bytes.subarray(0, HEAD));
  if (/^(glTF|\s*\{)/.test(head)) {
    const { readGltf } = await import("./gltf/read-gltf.js");
    return readGltf(source);
  }
  if (bytes.length <= HEAD && head.trim() === "") refuseAt(file, "It is empty. Export it again.");
  const { extension } = splitName(file);
  // A compressed .blend starts as any other compressed file does.
  const start = extension === "blend" ? "BLENDER" : head;
  const text = head.includes("\0") ? "" : decodeText(bytes);
  if (/^[ \t]*v[ \t]+[-+.\dn]/im.test(text)) return readObj(file, text);
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
  refuseAt(file, other?.[1] ?? `It is not a glTF, GLB or OBJ file, or its start is damaged. ${EXPORT}`);
}

/** Old tools write names and comments in other encodings, which must not refuse the geometry. */
function decodeText(bytes: Uint8Array): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
}
