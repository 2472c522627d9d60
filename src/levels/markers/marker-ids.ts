// An editor's ids are bare numbers or UUIDs, which say nothing in a game's code, an event or the inspector.
import type { Marker } from "../level.js";

export type Identity = Required<Pick<Marker, "editorId" | "name">>;

/** From an editor's id to a marker's. The id of something that is not in the level stays as it is. */
export type IdOf = (editorId: string) => string;

/** A name with a comma cannot be an id, because a property that refers to it would be read as a list. */
export function canBeId(name: string): boolean {
  return name.trim() !== "" && !name.includes(",");
}

/**
 * A marker's id is its name, if that can refer to nothing else.
 * Copying between maps can repeat an editor's id. It then refers to the first, as in Tiled, and the rest are numbered.
 */
export function assignIds(identities: readonly Identity[]): { ids: string[]; idOf: IdOf } {
  const uses = new Map<string, number>();
  for (const { editorId, name } of identities) {
    for (const word of [editorId, name.trim()]) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const firsts = new Map<string, string>();
  const copies = new Map<string, number>();
  function numberCopy(editorId: string): string {
    let copy = (copies.get(editorId) ?? 1) + 1;
    while (uses.has(`${editorId}-${copy}`)) copy++;
    copies.set(editorId, copy);
    return `${editorId}-${copy}`;
  }
  const ids = identities.map(({ editorId, name }) => {
    const word = name.trim();
    const isOwnName = canBeId(word) && uses.get(word) === 1;
    if (firsts.has(editorId)) return isOwnName ? word : numberCopy(editorId);
    firsts.set(editorId, isOwnName ? word : editorId);
    return firsts.get(editorId)!;
  });
  return { ids, idOf: (editorId) => firsts.get(editorId) ?? editorId };
}
