import type { Draft } from "../draft.js";
import type { KindOf } from "../markers/kinds.js";
import type { WallSelector } from "../level.js";

export interface Format {
  /** As in "This is …". */
  readonly name: string;
  readonly hasLayers: boolean;
  /** Whether a `.tiled-project` file may hold defaults for it. */
  readonly hasProject?: boolean;
  readonly read: (source: Source, choices: Choices) => Draft;
  /** The other files that `read` will ask for. */
  readonly needs?: (source: Source, name: string | undefined) => Need[];
}

export interface Source {
  readonly file: string;
  /** An object is JSON that an engine has parsed already. */
  readonly content: string | object;
}

export interface Choices {
  /** Empty when the reader is to work it out. */
  readonly walls: readonly WallSelector[];
  readonly lowWalls: readonly WallSelector[];
  /** Of the level that is wanted. */
  readonly name: string | undefined;
  readonly kindOf: KindOf;
  readonly open: (reference: Reference) => Source;
  /** The paths of the Tiled projects that the map may belong to. */
  readonly projects: readonly string[];
}

export interface Reference {
  /** From the level's folder. */
  readonly path: string;
  /** Where it is asked for. */
  readonly place: string;
}

export interface Need extends Reference {
  /** What that file needs in its turn. Refuses a file of the wrong kind, so that none is ever passed on. */
  readonly needs: (source: Source) => Need[];
}
