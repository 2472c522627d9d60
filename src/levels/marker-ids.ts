// An editor's ids are bare numbers or UUIDs, which say nothing in a game's code, an event or the inspector.
import type { Marker } from "./level.js";

export type Identity = Required<Pick<Marker, "editorId" | "name">>;

/** From an editor's id to a marker's. The id of something that is not in the level stays as it is. */
export type IdOf = (editorId: string) => string;

/** A marker's id is its name, if that can refer to nothing else. One with a comma would be read as a list. */
export function createIdOf(identities: readonly Identity[]): IdOf {
  const uses = new Map<string, number>();
  for (const { editorId, name } of identities) {
    for (const word of [editorId, name.trim()]) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const ids = new Map<string, string>();
  for (const { editorId, name } of identities) {
    const id = name.trim();
    if (id !== "" && !id.includes(",") && uses.get(id) === 1) ids.set(editorId, id);
  }
  return (editorId) => ids.get(editorId) ?? editorId;
}
