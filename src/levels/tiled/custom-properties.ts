import type { Properties } from "../level.js";
import { checkValueNesting } from "../limits.js";
import type { IdOf } from "../marker-ids.js";
import { refuseAt } from "../place.js";
import { isRecord, readAs } from "../schema.js";
import { PROPERTY } from "./schema.js";

export function readProperties(place: string, properties: unknown = [], idOf: IdOf = String): Properties {
  checkValueNesting(place, properties);
  // Before Tiled 1.2 they were an object of names and values.
  if (isRecord(properties)) return properties;
  if (!Array.isArray(properties)) refuseAt(place, '"properties" must be a list.');
  return Object.fromEntries(
    properties.map((property) => readProperty(`${place}, a property`, property, idOf)),
  );
}

function readProperty(place: string, property: unknown, idOf: IdOf): [string, unknown] {
  const { name, type, value = null } = readAs(PROPERTY, place, property);
  if (type === "object" && typeof value === "number") return [name, value === 0 ? null : idOf(String(value))];
  if (type !== "list" || !Array.isArray(value)) return [name, value];
  return [name, value.map((item) => readProperty(place, item, idOf)[1])];
}
