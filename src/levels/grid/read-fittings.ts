import { InputError, refuse, within } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import type { Terrain } from "../../space/grid/cells.js";
import {
  type DoorSpec,
  type FittingsSpec,
  installFittings,
  type LightSpec,
  type LinkSpec,
} from "../../space/grid/fittings.js";
import type { Placement } from "../draft.js";
import { type Role, roleOf } from "../markers/kinds.js";
import type { Marker } from "../level.js";
import { findMarker, type MarkerIndex } from "../markers/marker-index.js";
import { asFlag, choiceOf, flagOf, numberOf, propertyOf, textOf, textsOf } from "../markers/properties.js";
import { isRecord } from "../files/schema.js";
import { plainWord } from "../markers/words.js";

/** The doors, lights, links and hiding places among a level's markers. */
export function readFittings(
  terrain: Terrain,
  placements: readonly Placement[],
  index: MarkerIndex,
): FittingsSpec {
  // Each is first installed alone on a copy, so that the grid's own checks can name its place in the file.
  const trial = { ...terrain, flags: terrain.flags.slice() };
  function readAll<Spec>(field: keyof FittingsSpec, role: Role, read: (from: Placement) => Spec[]): Spec[] {
    const found = placements.filter(({ marker }) => roleOf(marker.kind) === role);
    return found.flatMap((placement) =>
      within(placement.place, () => {
        const specs = read(placement);
        installFittings(trial, { [field]: specs });
        return specs;
      }),
    );
  }

  const partners = pairLinks(placements, index);
  const switches = switchesByLight(placements);
  const farEnds = new Set(partners.values());
  return {
    doors: readAll("doors", "door", (placement) => [readDoor(placement)]),
    lights: readAll("lights", "light", ({ marker }) => [readLight(marker, index, switches)]),
    links: readAll("links", "link", ({ marker, leadsAway }) =>
      leadsAway ? [] : readLinks(marker, partners, farEnds),
    ),
    hidingPlaces: readAll("hidingPlaces", "hiding place", ({ marker: { id, position } }) => [
      { id, position },
    ]),
  };
}

function readDoor({ marker, cells }: Placement): DoorSpec {
  return {
    id: marker.id,
    cells: cells(),
    key: oneNameOf(marker, "key", "key"),
    needs: oneNameOf(marker, "needs", "pass"),
    shouldBe: choiceOf(marker, "shouldBe", ["open", "closed"]),
    open: flagOf(marker, "open"),
    locked: flagOf(marker, "locked"),
  };
}

/** Commas part a guard's keys and passes, so nobody could hold one that has a comma. */
export function oneNameOf(
  owner: Pick<Marker, "properties">,
  property: string,
  what: string,
): string | undefined {
  const name = textOf(owner, property);
  if (name?.includes(",")) refuse(`"${property}"`, `the name of one ${what}, with no comma`, name);
  return name;
}

function readLight(marker: Marker, index: MarkerIndex, switches: ReadonlyMap<unknown, Point>): LightSpec {
  return {
    id: marker.id,
    position: marker.position,
    radius: numberOf(marker, "radius"),
    shouldBe: choiceOf(marker, "shouldBe", ["on", "off"]),
    on: flagOf(marker, "on"),
    switch: statedSwitch(marker, index) ?? switches.get(marker.id) ?? switches.get(marker.name),
  };
}

/** It refers to a marker. In LDtk, it may be a point instead. */
function statedSwitch(light: Marker, index: MarkerIndex): Point | undefined {
  const stated = propertyOf(light, "switch");
  if (isRecord(stated) && typeof stated.x === "number" && typeof stated.y === "number")
    return { x: stated.x, y: stated.y };
  const reference = textOf(light, "switch");
  return reference === undefined ? undefined : findMarker(index, reference).position;
}

/** By each id or name in the `lights` of a marker of kind "switch", where the first such marker is. The rest of it is the game's. */
function switchesByLight(placements: readonly Placement[]): Map<unknown, Point> {
  const switches = new Map<unknown, Point>();
  for (const { marker } of placements.filter(({ marker }) => plainWord(marker.kind) === "switch").reverse()) {
    const lights = propertyOf(marker, "lights") ?? [];
    const isText = typeof lights === "string" || typeof lights === "number";
    for (const name of isText ? textsOf(marker, "lights")! : [lights].flat())
      if (name) switches.set(name, marker.position);
  }
  return switches;
}

/** By marker, the one at the other end: the one that its `to` refers to, or else its only namesake. */
function pairLinks(placements: readonly Placement[], index: MarkerIndex): Map<Marker, Marker> {
  const isEnd = ({ kind, points }: Marker) => roleOf(kind) === "link" && points.length === 0;
  const partners = new Map<Marker, Marker>();
  for (const { marker, place } of placements.filter(({ marker, leadsAway }) => isEnd(marker) && !leadsAway)) {
    within(place, () => {
      const to = textOf(marker, "to");
      const namesakes = index.byName.get(marker.name) ?? [];
      // A name that is only the kind, as in two objects both called "Stairs", does not tie them.
      const isPair =
        namesakes.length === 2 && namesakes.every(isEnd) && marker.name.toLowerCase() !== marker.kind;
      if (to !== undefined) partners.set(marker, findMarker(index, to));
      else if (isPair) partners.set(marker, namesakes[1 - namesakes.indexOf(marker)]);
    });
  }
  return partners;
}

function readLinks(
  marker: Marker,
  partners: ReadonlyMap<Marker, Marker>,
  farEnds: ReadonlySet<Marker>,
): LinkSpec[] {
  const partner = partners.get(marker);
  const to = partner?.position ?? marker.points.at(-1);
  if (to === undefined) {
    // Stairs with no other end may lead to another level, which is the game's business.
    if (marker.kind === "stairs" || farEnds.has(marker)) return [];
    throw new InputError('This link has no other end. Draw it as a line, or set "to" to the other end.');
  }
  const isSecondOfPair = partner && partners.get(partner) === marker && partner.id < marker.id;
  if (isSecondOfPair) return [];
  const both = { properties: { ...partner?.properties, ...marker.properties } };
  const [length, playerOnly] = [numberOf(both, "length"), flagOf(both, "playerOnly")];
  const needs = oneNameOf(both, "needs", "pass");
  const [here, there] = [marker, partner].map((end) => end && directionOf(end));
  const isMutual = partner && partners.get(partner) === marker;
  if (isMutual && here && here === there) {
    throw new InputError(
      'Both ends of this link are "oneWay". Set it only on the end where the link starts.',
    );
  }
  // Of two ends that name each other, the one that has the property is the start.
  const isReversed = isMutual && !here ? there === "onward" : (here ?? there) === "reverse";
  const ends = isReversed ? { from: to, to: marker.position } : { from: marker.position, to };
  return [{ id: marker.id, ...ends, length, playerOnly, needs, oneWay: Boolean(here ?? there) }];
}

/** "reverse" is for a text map, where a link runs in reading order and cannot be drawn the other way. */
function directionOf(end: Marker): "onward" | "reverse" | undefined {
  const value = propertyOf(end, "oneWay");
  if (typeof value === "string" && plainWord(value) === "reverse") return "reverse";
  const isOneWay = asFlag(value ?? false) ?? refuse('"oneWay"', "true, false or reverse", value);
  return isOneWay ? "onward" : undefined;
}
