import { InputError, quote, refuseUnknown } from "../core/input-error.js";
import type { Marker } from "./level.js";

export interface MarkerIndex {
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
  return { byId: new Map(markers.map((marker) => [marker.id, marker])), byName };
}

/** The marker that a property refers to, by id or else by name. */
export function findMarker({ byId, byName }: MarkerIndex, reference: string): Marker {
  const marker = byId.get(reference);
  if (marker) return marker;
  const named = byName.get(reference);
  if (!named) refuseUnknown("marker", reference, [...new Set([...byName.keys(), ...byId.keys()])]);
  if (named.length === 1) return named[0];
  throw new InputError(`${named.length} markers are called ${quote(reference)}. Give each its own name.`);
}
