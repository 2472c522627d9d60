import type { Draft } from "./draft.js";
import type { KindOf } from "./kinds.js";

export interface Format {
  /** As in "This is …". */
  readonly name: string;
  readonly hasLayers: boolean;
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
  readonly walls: readonly string[];
  readonly lowWalls: readonly string[];
  /** Of the level that is wanted. */
  readonly name: string | undefined;
  readonly kindOf: KindOf;
  readonly open: (reference: Reference) => Source;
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
