import { InputError, quote, refuseUnknown } from "../../core/input-error.js";
import type { Marker } from "../level.js";

export interface MarkerIndex {
  /** By the editor's ids too, which an author may have typed into a property. */
  readonly byId: ReadonlyMap<string, Marker>;
  readonly byName: ReadonlyMap<string, readonly Marker[]>;
}

export function indexMarkers(markers: readonly Marker[]): MarkerIndex {
  const byName = new Map<string, Marker[]>();
  for (const marker of markers.filter(({ name }) => name !== "")) {
    const namesakes = byName.get(marker.name) ?? [];
    namesakes.push(marker);
    byName.set(marker.name, namesakes);
  }
  const byId = new Map<string, Marker>();
  // A repeated editor's id refers to the first marker that has it.
  for (const marker of markers.toReversed()) byId.set(marker.editorId ?? marker.id, marker);
  for (const marker of markers) byId.set(marker.id, marker);
  return { byId, byName };
}

/** The marker that a property refers to, by id or else by name. */
export function findMarker({ byId, byName }: MarkerIndex, reference: string): Marker {
  const found = new Set([byId.get(reference) ?? [], byName.get(reference) ?? []].flat());
  const [marker] = found;
  if (found.size === 1) return marker;
  if (found.size === 0) refuseUnknown("marker", reference, [...new Set([...byName.keys(), ...byId.keys()])]);
  throw new InputError(
    `${found.size} markers have ${quote(reference)} as their name or id. Give each its own.`,
  );
}
