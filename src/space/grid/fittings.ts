// What a level has besides its cells: doors, lights, links and hiding places.
import {
  checkChoice,
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkUniqueIds,
} from "../../core/checks.js";
import { InputError, quote, quotePoint, refuse } from "../../core/input-error.js";
import { isSamePlace, type Point } from "../../core/point.js";
import {
  cellAt,
  centreOf,
  checkHeight,
  pointOn,
  FIXED_FLAGS,
  isInside,
  LINKED,
  OPAQUE,
  SHUT,
  SOLID,
  type Terrain,
} from "./cells.js";

/**
 * A door in a grid. Its cells are a doorway, whatever was drawn under them. Closed, it stops sight and bodies, and
 * muffles sound. Change it with `setDoor`.
 */
export interface Door {
  readonly id: string;
  /** The centres of the cells that it spans. */
  readonly cells: readonly Point[];
  /** The name of the key that fits, if any does. */
  readonly key: string | null;
  /** The pass without which nobody goes through it, open or closed. */
  readonly needs: string | null;
  /** Guards who see it otherwise take that for evidence. */
  readonly shouldBe: "open" | "closed" | null;
  open: boolean;
  locked: boolean;
}

/**
 * A lamp in a grid. It lights what it can see: fully over half its radius, and then fading to nothing. Put a lamp
 * beside a wall, because one inside a wall shines on both sides. Change it with `setLight`.
 */
export interface Light {
  readonly id: string;
  position: Point;
  /** How far it shines, in cells. */
  readonly radius: number;
  /** Guards who see it otherwise take that for evidence. */
  readonly shouldBe: "on" | "off" | null;
  /** Where a guard goes to put it right. Without one, that is the lamp's own place. */
  readonly switch?: Point;
  on: boolean;
}

/**
 * Stairs, a ladder or a vent, which joins two open cells however far apart they are. Paths, sound and belief pass along
 * it, but sight does not.
 */
export interface Link {
  readonly id: string;
  readonly from: Point;
  readonly to: Point;
  /** The walk that it is worth, in cells. */
  readonly length: number;
  /** Whether only the player can take it. NPCs never do, but their belief follows the player through it. */
  readonly playerOnly: boolean;
  /** The pass without which nobody takes it. */
  readonly needs: string | null;
  /** Whether it is taken only from `from` to `to`, as a drop is. Sound passes both ways. */
  readonly oneWay: boolean;
}

/** A link as it is seen from one of its ends. */
export interface Exit {
  readonly link: Link;
  /** The cell at the other end. */
  readonly cell: number;
  /** Whether that is the link's `from`. */
  readonly isBackwards: boolean;
}

/** A locker or anything else that somebody can hide in, and that searchers open. */
export interface HidingPlace {
  readonly id: string;
  /** The open cell where one stands to get in, or to look inside. */
  readonly position: Point;
}

type Spec<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> & Partial<Whole>;
/** Describes a door for `createGrid`. By default it is closed, and locked if it has a key. */
export type DoorSpec = Spec<Door, "id" | "cells">;
/** Describes a lamp for `createGrid`. By default it is on, with a radius of 6. */
export type LightSpec = Spec<Light, "id" | "position">;
/** Describes a link for `createGrid`. By default it has a length of 2, and anybody can take it both ways. */
export type LinkSpec = Spec<Link, "id" | "from" | "to">;

export interface FittingsSpec {
  readonly doors?: readonly DoorSpec[];
  readonly lights?: readonly LightSpec[];
  readonly links?: readonly LinkSpec[];
  readonly hidingPlaces?: readonly HidingPlace[];
}

export interface Fittings {
  readonly doors: readonly Door[];
  readonly lights: readonly Light[];
  readonly links: readonly Link[];
  readonly hidingPlaces: readonly HidingPlace[];
  /** For each light, where the level puts it. */
  readonly lightHomes: readonly Point[];
  /** By id, the index of a light. */
  readonly lightIndex: ReadonlyMap<string, number>;
  /** By cell, the index of its door. */
  readonly doorIndex: ReadonlyMap<number, number>;
  /** By cell, the links that have an end there. */
  readonly exits: ReadonlyMap<number, readonly Exit[]>;
}

/** In cells. */
export const MOST_LIGHT_RADIUS = 256;
export const FITTING_FIELDS = ["doors", "lights", "links", "hidingPlaces"];

/** Checks the fittings and marks their cells in `terrain`. */
export function installFittings(terrain: Terrain, spec: FittingsSpec): Fittings {
  const doors = readAll("door", spec.doors, (door, name) => readDoor(terrain, door, name));
  const doorIndex = new Map<number, number>();
  doors.forEach((door, index) => {
    for (const point of door.cells) {
      const cell = cellAt(terrain, point);
      const other = doors[doorIndex.get(cell) ?? index];
      if (other !== door) {
        throw new InputError(
          `Doors ${quote(other.id)} and ${quote(door.id)} share a cell. Make them one door.`,
        );
      }
      doorIndex.set(cell, index);
    }
    markDoor(terrain, door);
  });

  const links = readAll("link", spec.links, (link, name) => readLink(terrain, link, name));
  const exits = new Map<number, Exit[]>();
  for (const link of links) {
    const ends = [cellAt(terrain, link.from), cellAt(terrain, link.to)];
    ends.forEach((end, i) => {
      terrain.flags[end] |= LINKED;
      exits.set(end, [...(exits.get(end) ?? []), { link, cell: ends[1 - i], isBackwards: i === 1 }]);
    });
  }

  const lights = readAll("light", spec.lights, (light, name) => readLight(terrain, light, name));
  const hidingPlaces = readAll("hiding place", spec.hidingPlaces, (place, name) => {
    checkFields(`field of ${name}`, place, ["id", "position"]);
    return { id: place.id, position: openCentre(terrain, `The position of ${name}`, place.position) };
  });
  const lightHomes = lights.map(({ position }) => position);
  const lightIndex = new Map(lights.map(({ id }, index) => [id, index]));
  return { doors, lights, links, hidingPlaces, lightHomes, lightIndex, doorIndex, exits };
}

/** Whether the light with this index is anywhere but where the level puts it. */
export function isLightMoved({ lights, lightHomes }: Fittings, index: number): boolean {
  return !isSamePlace(lights[index].position, lightHomes[index]);
}

/** A door's cells are a doorway, whatever was drawn under it. */
export function markDoor(terrain: Terrain, door: Door): void {
  for (const point of door.cells) {
    const cell = cellAt(terrain, point);
    terrain.flags[cell] = (terrain.flags[cell] & FIXED_FLAGS) | (door.open ? 0 : SHUT | OPAQUE);
  }
}

function readAll<Given extends { id: string }, Whole>(
  what: string,
  specs: readonly Given[] = [],
  read: (spec: Given, name: string) => Whole,
): Whole[] {
  checkList(`The ${what}s`, specs);
  for (const spec of specs) checkObject(`A ${what}`, spec);
  checkUniqueIds(what, specs);
  return specs.map((spec) => read(spec, `${what} ${quote(spec.id)}`));
}

function readDoor(terrain: Terrain, spec: DoorSpec, name: string): Door {
  checkFields(`field of ${name}`, spec, ["id", "cells", "key", "needs", "shouldBe", "open", "locked"]);
  const { id, key = null, needs = null, shouldBe = null, open = false, locked = key !== null } = spec;
  if (!Array.isArray(spec.cells) || spec.cells.length === 0) {
    refuse(`The cells of ${name}`, "a list of one or more points", spec.cells);
  }
  if (key !== null) checkText(`The key of ${name}`, key);
  if (needs !== null) checkText(`"needs" of ${name}`, needs);
  checkChoice(`"shouldBe" of ${name}`, shouldBe, ["open", "closed", null]);
  checkChoice(`"open" of ${name}`, open, [true, false]);
  checkChoice(`"locked" of ${name}`, locked, [true, false]);
  const cells = spec.cells.map((point) => insideCentre(terrain, `A cell of ${name}`, point));
  return { id, cells, key, needs, shouldBe, open, locked };
}

function readLight(terrain: Terrain, spec: LightSpec, name: string): Light {
  checkFields(`field of ${name}`, spec, ["id", "position", "radius", "shouldBe", "on", "switch"]);
  const { id, position, radius = 6, shouldBe = null, on = true } = spec;
  insideCentre(terrain, `The position of ${name}`, position);
  checkNumber(`The radius of ${name}`, radius, 0.5, MOST_LIGHT_RADIUS);
  checkChoice(`"shouldBe" of ${name}`, shouldBe, ["on", "off", null]);
  checkChoice(`"on" of ${name}`, on, [true, false]);
  const light = { id, position: pointOn(terrain, position), radius, shouldBe, on };
  if (spec.switch === undefined) return light;
  insideCentre(terrain, `The switch of ${name}`, spec.switch);
  return { ...light, switch: pointOn(terrain, spec.switch) };
}

function readLink(terrain: Terrain, spec: LinkSpec, name: string): Link {
  checkFields(`field of ${name}`, spec, ["id", "from", "to", "length", "playerOnly", "needs", "oneWay"]);
  const { id, length = 2, playerOnly = false, needs = null, oneWay = false } = spec;
  checkNumber(`The length of ${name}`, length, 1, 1000);
  checkChoice(`"playerOnly" of ${name}`, playerOnly, [true, false]);
  checkChoice(`"oneWay" of ${name}`, oneWay, [true, false]);
  if (needs !== null) checkText(`"needs" of ${name}`, needs);
  const from = openCentre(terrain, `"from" of ${name}`, spec.from);
  const to = openCentre(terrain, `"to" of ${name}`, spec.to);
  if (cellAt(terrain, from) === cellAt(terrain, to)) {
    throw new InputError(`Both ends of ${name} are in one cell. A link joins two.`);
  }
  return { id, from, to, length, playerOnly, needs, oneWay };
}

export function insideCentre(terrain: Terrain, name: string, point: Point): Point {
  checkPoint(name, point);
  checkHeight(terrain, name, point);
  if (!isInside(terrain, point)) {
    throw new InputError(
      `${name} is ${quotePoint(point)}, off the ${terrain.width} × ${terrain.height} map. ` +
        "Give it in cells, not pixels.",
    );
  }
  return centreOf(terrain, cellAt(terrain, point));
}

function openCentre(terrain: Terrain, name: string, point: Point): Point {
  const centre = insideCentre(terrain, name, point);
  if (terrain.flags[cellAt(terrain, centre)] & SOLID) {
    throw new InputError(`${name} is ${quotePoint(point)}, in a wall. Give the open cell in front of it.`);
  }
  return centre;
}
