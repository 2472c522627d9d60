import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { checkValueNesting } from "../limits.js";
import type { IdOf } from "../markers/marker-ids.js";
import { readAs } from "../files/schema.js";
import { ENTITY_REFERENCE, FIELD, GRID_POINT } from "./schema.js";

export interface Field {
  readonly name: string;
  /** A reference is the other marker's id, and a point is in cells. */
  readonly value: unknown;
  /** Those of its values that are points. */
  readonly points: readonly Point[];
  /** The iids of those that are references. */
  readonly references: readonly string[];
}

/** `locate` gives the centre of a square of the owner's layer, in cells. */
export function readFields(
  ownerPlace: string,
  fields: readonly unknown[],
  locate: (square: Point) => Point,
  idOf: IdOf = String,
): Field[] {
  return fields.map((given, index) => {
    const {
      __identifier: name,
      __type,
      __value = null,
    } = readAs(FIELD, `${ownerPlace}, field ${index + 1}`, given);
    const place = `${ownerPlace}, field ${quote(name)}`;
    checkValueNesting(place, __value);
    const type = __type.replace(/^Array<(.*)>$/, "$1");
    const [points, references]: [Point[], string[]] = [[], []];
    function read(item: unknown): unknown {
      if (item === null || (type !== "Point" && type !== "EntityRef")) return item;
      if (type === "EntityRef") {
        const { entityIid } = readAs(ENTITY_REFERENCE, place, item);
        references.push(entityIid);
        return idOf(entityIid);
      }
      const { cx, cy } = readAs(GRID_POINT, place, item);
      points.push(locate({ x: cx, y: cy }));
      return points.at(-1);
    }
    return { name, value: Array.isArray(__value) ? __value.map(read) : read(__value), points, references };
  });
}

export function propertiesFrom(fields: readonly Field[]): Record<string, unknown> {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}
