// The markers that hunt never places by itself: a level has these only if its author put them there.
import { type BodySpec, distance, type Point } from "earshot";
import { type Level, type Marker, propertiesOf } from "earshot/levels";
import { marked, markersOf, mountingOf, placeOf, refuseMarker } from "../../kit/placement/marked.js";
import type { Furnishings } from "../state.js";

export function furnish(level: Level): Furnishings {
  const { doors, lights } = level.grid;
  // In a level with no locks or no lamps, these words belong to some other game.
  const keys = doors.some(({ key }) => key !== null) ? markersOf(level, "key") : [];
  const switches = lights.length > 0 ? markersOf(level, "switch") : [];
  return {
    keys: keys.map((marker) => ({ position: placeOf(level, marker), name: keyNameOf(level, marker) })),
    uniforms: marked(level, "uniform"),
    glassCases: markersOf(level, "loot")
      .filter((marker) => propertiesOf(level, marker).flag("glass"))
      .map((marker) => placeOf(level, marker)),
    switches: switches.map((marker) => ({
      position: placeOf(level, marker),
      lights: lightsOf(level, marker),
    })),
    signs: markersOf(level, "sign")
      .map((marker) => ({ position: marker.position, text: propertiesOf(level, marker).text("text") ?? "" }))
      .filter(({ text }) => text !== ""),
  };
}

export function camerasOf(level: Level): BodySpec[] {
  return markersOf(level, "camera").map((marker) => ({
    position: mountingOf(level, marker),
    facing: propertiesOf(level, marker).angle("facing"),
  }));
}

export function isCaptain(level: Level, id: string): boolean {
  return markersOf(level, "guard").some(
    (marker) => marker.id === id && propertiesOf(level, marker).flag("captain"),
  );
}

function keyNameOf(level: Level, marker: Marker): string {
  const wanted = [...new Set(level.grid.doors.flatMap(({ key }) => key ?? []))];
  return (
    wanted.find((key) => isCalled(marker, key)) ??
    refuseMarker(
      level,
      marker,
      `is called "${marker.name || marker.id}", which fits no door. Name it one of: ${wanted.join(", ")}.`,
    )
  );
}

/** The ids of the lights that a switch names, or else of the nearest. */
function lightsOf(level: Level, marker: Marker): string[] {
  const { lights } = level.grid;
  const names = propertiesOf(level, marker).texts("lights") ?? [];
  const away = ({ position }: { position: Point }): number => distance(position, marker.position);
  if (names.length === 0) return [lights.toSorted((a, b) => away(a) - away(b))[0].id];
  return names.flatMap((name) => {
    const named = markersOf(level, "light").filter((light) => isCalled(light, name));
    if (named.length > 0) return named.map(({ id }) => id);
    const ids = lights.map(({ id }) => id).join(", ");
    return refuseMarker(level, marker, `names the unknown light "${name}". Choose from: ${ids}.`);
  });
}

function isCalled({ id, name }: Marker, reference: string): boolean {
  return id === reference || name === reference;
}
