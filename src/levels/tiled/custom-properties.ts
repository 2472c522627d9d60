// Custom properties as Tiled shows them: with class defaults filled in, enums by name and references as ids.
import type { Properties } from "../level.js";
import { checkNesting, checkValueNesting } from "../limits.js";
import type { IdOf } from "../markers/marker-ids.js";
import { refuseAt } from "../files/place.js";
import { isRecord, readAs } from "../files/schema.js";
import { PROPERTY, type Property, type PropertyType } from "./schema.js";

/** What a class may be given to, in the words of a project's "useAs". */
type ClassUse = "property" | "map" | "layer" | "object" | "tile" | "tileset";

export interface PropertyReader {
  /** The properties that something sets itself. */
  readonly read: (place: string, properties: unknown, idOf?: IdOf) => Properties;
  /** The members of a class, with their default values. */
  readonly defaultsOf: (className: string, use: ClassUse) => Properties;
  /** The names of the custom types that were needed to read a value, and that the project does not define. */
  readonly missingTypes: ReadonlySet<string>;
}

interface Reading {
  readonly place: string;
  readonly idOf: IdOf;
  readonly depth: number;
}

export function createPropertyReader(file: string, types: readonly PropertyType[]): PropertyReader {
  const missingTypes = new Set<string>();
  const knownDefaults = new Map<PropertyType, Properties>();

  function findType(name: string, use: ClassUse): PropertyType | undefined {
    return types.find((type) => type.name === name && type.useAs.includes(use));
  }

  function defaultsOfType(type: PropertyType | undefined, depth: number): Properties {
    if (!type) return {};
    const known = knownDefaults.get(type);
    if (known) return known;
    const reading = { place: `${file}, class "${type.name}" of its project`, idOf: String, depth: depth + 1 };
    checkValueNesting(reading.place, type.members);
    const defaults = Object.fromEntries(
      type.members.map((member) => [member.name, valueOf(member, reading)]),
    );
    knownDefaults.set(type, defaults);
    return defaults;
  }

  function valueOf(property: Property, reading: Reading, inherited?: unknown): unknown {
    checkNesting(reading.place, reading.depth);
    const { type, value = null } = property;
    const typeName = property.propertytype ?? property.propertyType;
    const custom = typeName === undefined ? undefined : findType(typeName, "property");
    // An enum that is stored by name needs no definition.
    if (typeName !== undefined && !custom && typeof value !== "string") missingTypes.add(typeName);
    const inner = { ...reading, depth: reading.depth + 1 };
    if (type === "object" && typeof value === "number")
      return value === 0 ? null : reading.idOf(String(value));
    if (type === "list" && Array.isArray(value))
      return value.map((item) => valueOf(readAs(PROPERTY, reading.place, item), inner));
    if (type === "class") {
      const defaults = isRecord(inherited) ? inherited : defaultsOfType(custom, reading.depth);
      const members = membersOf(reading.place, value, custom);
      const given = members.map((member) => [member.name, valueOf(member, inner, defaults[member.name])]);
      return { ...defaults, ...Object.fromEntries(given) };
    }
    return custom?.type === "enum" && typeof value === "number" ? enumName(custom, value) : value;
  }

  return {
    read(place, properties = [], idOf = String) {
      checkValueNesting(place, properties);
      // Before Tiled 1.2 they were an object of names and values.
      if (isRecord(properties)) return properties;
      if (!Array.isArray(properties)) refuseAt(place, '"properties" must be a list.');
      const reading = { place: `${place}, a property`, idOf, depth: 0 };
      const listed = properties.map((property) => readAs(PROPERTY, reading.place, property));
      return Object.fromEntries(listed.map((property) => [property.name, valueOf(property, reading)]));
    },
    defaultsOf: (className, use) => defaultsOfType(findType(className, use), 0),
    missingTypes,
  };
}

/** XML gives each member's type. JSON gives only the values, and leaves the types to the class. */
function membersOf(place: string, value: unknown, type: PropertyType | undefined): Property[] {
  if (Array.isArray(value)) return value.map((member) => readAs(PROPERTY, place, member));
  return Object.entries(isRecord(value) ? value : {}).map(([name, value]) => ({
    ...type?.members.find((member) => member.name === name),
    name,
    value,
  }));
}

/** The text that Tiled stores for the same value when an enum is saved as a string. */
function enumName({ values, valuesAsFlags }: PropertyType, value: number): string | number {
  if (valuesAsFlags) return values.filter((_, bit) => bit < 32 && (value >>> bit) & 1).join(",");
  return values[value] ?? value;
}
