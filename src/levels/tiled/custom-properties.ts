import { checkNesting } from "../limits.js";
import { refuseAt } from "../place.js";
import { isRecord, PROPERTY, readAs } from "./schema.js";

export type Properties = Readonly<Record<string, unknown>>;

export function readProperties(place: string, properties: unknown = []): Properties {
  // Before Tiled 1.2 they were an object of names and values.
  if (isRecord(properties)) return properties;
  if (!Array.isArray(properties)) refuseAt(place, '"properties" must be a list.');
  return Object.fromEntries(properties.map((property) => readProperty(`${place}, a property`, property, 0)));
}

function readProperty(place: string, property: unknown, depth: number): [string, unknown] {
  checkNesting(place, depth);
  const { name, type, value = null } = readAs(PROPERTY, place, property);
  if (type === "object" && typeof value === "number") return [name, value === 0 ? null : String(value)];
  if (type !== "list" || !Array.isArray(value)) return [name, value];
  return [name, value.map((item) => readProperty(place, item, depth + 1)[1])];
}
