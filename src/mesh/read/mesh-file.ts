// The first step of reading a 3D level: its bytes, and a way to get the files beside it.
import { checkFunction, checkObject, checkText } from "../../core/checks.js";
import { quote, refuse } from "../../core/input-error.js";
import { checkFileSize } from "../../levels/limits.js";
import { fileNameOf, locate, locateBeside } from "../../levels/files/locate.js";
import { refuseAt } from "../../levels/files/place.js";
import { readBytes } from "../../levels/files/read-text.js";
import { baseName } from "../../levels/files/relative-path.js";

export type Bytes = Uint8Array | ArrayBuffer;

/** A path in Node, an address, or the file's content. */
export type MeshSource = string | URL | Bytes;

export interface MeshFileOptions {
  /** The file's name, for messages. By default it is taken from the path. */
  readonly file?: string | undefined;
  /** The .bin files of a .gltf, by their paths from its folder or just by their names. */
  readonly files?: Readonly<Record<string, Bytes>> | undefined;
  /** Makes Draco's decoder module, for a compressed file in a browser. In Node, installing draco3dgltf is enough. */
  readonly draco?: (() => unknown) | undefined;
}

export interface MeshFile {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Reads another file, by its path from this one's folder. */
  readonly open: (path: string) => Promise<Uint8Array>;
  readonly draco?: MeshFileOptions["draco"];
}

export async function readMeshFile(source: MeshSource, options: MeshFileOptions = {}): Promise<MeshFile> {
  checkObject("The options", options);
  const { files = {}, draco } = options;
  if (options.file !== undefined) checkText("file", options.file);
  if (draco !== undefined) checkFunction("draco", draco);
  checkObject("files", files);
  if (typeof source === "string") checkText("A level's path", source);
  const url = typeof source === "string" || source instanceof URL ? locate(source) : undefined;
  const file = options.file ?? (url ? fileNameOf(url) : "level");
  const bytes = url
    ? await readBytes(typeof source === "string" && url.protocol !== "data:" ? source : file, url)
    : asBytes("A 3D level", "a path, a URL, a Uint8Array or an ArrayBuffer", source);
  checkFileSize(file, bytes.length);

  async function open(path: string): Promise<Uint8Array> {
    const place = `${file}, file ${quote(path)}`;
    const names = Object.keys(files);
    const name =
      names.find((name) => name === path) ?? names.find((name) => baseName(name) === baseName(path));
    if (name !== undefined)
      return asBytes(`files[${quote(name)}]`, "a Uint8Array or an ArrayBuffer", files[name]);
    if (url && URL.canParse(".", url.href)) return readBytes(place, locateBeside(url, path));
    refuseAt(place, `It was not given. Pass it in "files", or export the level as one .glb file.`);
  }
  return { file, bytes, open, draco };
}

export function asBytes(name: string, expected: string, value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // `instanceof` fails for a buffer from another frame, or under jsdom.
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : refuse(name, expected, value);
}
