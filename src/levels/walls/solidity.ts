// What the properties and names of a tile, an object or a layer say about whether it blocks.
import type { Properties } from "../level.js";
import { asFlag } from "../markers/properties.js";
import { isRecord } from "../files/schema.js";
import type { Piece } from "./layer.js";
import { isNamingProperty, isPassableName, isWallName, meaningOfProperty } from "./vocabulary.js";

interface Statement {
  readonly property: string;
  /** "unclear" is for a value that is neither true nor false, or a property that blocks only one side. */
  readonly says: "solid" | "open" | "unclear";
  /** Whether it is a property such as `walkable`, which marks what is not a wall. */
  readonly marksFloor: boolean;
}

export type ReadStatement = (properties: Properties) => Statement | undefined;

/**
 * Gives a function that finds the property which says most about blocking. Many games only test that a property
 * is present, and leave it empty. So empty means true, unless something in `all` has that property filled in.
 */
export function createStatementReader(all: readonly Properties[]): ReadStatement {
  const distinct = [...new Set(all)].filter((properties) => Object.keys(properties).length > 0);
  const entries = distinct.flatMap(entriesOf);
  const filledIn = new Set(entries.filter(([, value]) => value !== "").map(([name]) => name));
  const meanings = new Map(
    [...new Set(entries.map(([name]) => name))].map((name) => [name, meaningOfProperty(name)]),
  );

  function statementOf(property: string, value: unknown): Statement[] {
    const meaning = meanings.get(property);
    if (meaning === undefined)
      return typeof value === "string" && /^solid$/i.test(value)
        ? [{ property, says: "solid", marksFloor: false }]
        : [];
    if (value === null || (value === "" && filledIn.has(property))) return [];
    const marksFloor = meaning === "walkable";
    const isTrue = value === "" || (asFlag(value) ?? (!marksFloor && saysSolid(value) ? true : undefined));
    if (meaning === "partly") return isTrue ? [{ property, says: "unclear", marksFloor }] : [];
    return [
      {
        property,
        marksFloor,
        says: isTrue === undefined ? "unclear" : isTrue === marksFloor ? "open" : "solid",
      },
    ];
  }
  function strongest(properties: Properties): Statement | undefined {
    const statements = entriesOf(properties).flatMap(([name, value]) => statementOf(name, value));
    return (["solid", "unclear", "open"] as const).flatMap((wanted) =>
      statements.filter(({ says }) => says === wanted),
    )[0];
  }
  const known = new Map(distinct.map((properties) => [properties, strongest(properties)]));
  return (properties) => known.get(properties);
}

export function isMarkedSolid(
  { properties }: Pick<Piece, "properties">,
  statementOf: ReadStatement,
): boolean {
  return statementOf(properties)?.says === "solid";
}

/** With the members of those that are of a class, as in `physics = { solid: true }`. */
function entriesOf(properties: Properties): [string, unknown][] {
  return Object.entries(properties).flatMap((entry) =>
    isRecord(entry[1]) ? Object.entries(entry[1]) : [entry],
  );
}

function saysSolid(value: unknown): boolean {
  return typeof value === "string" && (isWallName(value) || /^(full|all)$/i.test(value.trim()));
}

/** Its names, and the values of properties such as `type`. */
export function labelsOf({ names, properties }: Pick<Piece, "names" | "properties">): string[] {
  const values = Object.keys(properties).flatMap((name) =>
    isNamingProperty(name) ? [properties[name]] : [],
  );
  return [
    ...names,
    ...values.filter((value) => typeof value === "string" && value.trim() !== ""),
  ] as string[];
}

export function isCalledWall({ nature }: Piece): boolean {
  return nature === "wall";
}

/** Whether it is a spawn, a pickup or a trigger. */
export function isPassable({ nature }: Piece): boolean {
  return nature === "passable";
}

/** Whether it has no name but a word for a wall. If it has such a name, it must have no other property either. */
export function saysOnlyWall({ names, properties }: Piece): boolean {
  const hasOthers = Object.keys(properties).some((name) => meaningOfProperty(name) === undefined);
  return names.length === 0 || (names.every((name) => isWallName(name) && !/\d/.test(name)) && !hasOthers);
}

/** The first label that says either decides. So a "Player" tagged "collider" is no wall, and a wall named "Start" is. */
export function natureOf(piece: Pick<Piece, "names" | "properties">): Piece["nature"] {
  for (const label of labelsOf(piece)) {
    // A layer of hitboxes holds walls, but a lone hitbox may be a character's.
    if (isWallName(label) && !/^hitbox$/i.test(label)) return "wall";
    if (isPassableName(label)) return "passable";
  }
  return undefined;
}
