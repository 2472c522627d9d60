// Doors, lockers and ladders, which a level's triangles leave out or do not tell from walls.
import { bearing, castRay, distance, type Grid, lerp, type Link, type Point, pointAt } from "earshot";
import { type DoorBox, doorBoxesOf, type MeshLevel } from "earshot/mesh";
import { BoxGeometry, Group, Mesh, type ShaderMaterial } from "three";
import { mix, PALETTE } from "../../../kit/palette.js";
import type { HuntView } from "../../view.js";
import { isAjar } from "../furnishings.js";
import { type Cut, cutMaterial, toScene } from "./shading.js";

export interface Fittings {
  readonly group: Group;
  /** Doors go this share of the way to where they are in the view. */
  swing(view: HuntView, share: number): void;
}

/** In radians. */
const WIDE_OPEN = 1.5;
/** In metres. A locker is set against whatever is within `reach` of its place. */
const LOCKER = { width: 0.7, height: 1.8, depth: 0.2, reach: 1.2, directions: 16 };
const LADDER = { width: 0.5, bar: 0.06, rung: 0.3, standOff: 0.4 };

export function createFittings(level: MeshLevel, grid: Grid, cut: Cut): Fittings {
  const [wood, darkWood, steel, dark, occupied] = [
    mix(PALETTE.wood, PALETTE.shadow, 0.15),
    mix(PALETTE.wood, PALETTE.shadow, 0.55),
    PALETTE.steel,
    PALETTE.shadow,
    PALETTE.player,
  ].map((colour) => cutMaterial(cut, colour));
  const doors = doorBoxesOf(level).map((box) => ({ id: box.door, ...createDoor(box, wood) }));
  const lockers = grid.hidingPlaces.map(({ id, position }) => ({
    id,
    ...createLocker(grid, position, steel, dark),
  }));
  const ladders = grid.links.filter(isLadder).map((link) => createLadder(link, steel));
  const group = new Group();
  for (const part of [...[...doors, ...lockers].map(({ frame }) => frame), ...ladders]) group.add(part);

  return {
    group,
    swing(view, share) {
      const turn = (leaf: Mesh, isOpen: boolean): void => {
        leaf.rotation.y = lerp(leaf.rotation.y, isOpen ? WIDE_OPEN : 0, share);
      };
      const states = new Map(view.grid.doors.map((door) => [door.id, door]));
      for (const { id, leaf } of doors) {
        const { open = false, locked = true } = (id === null ? null : states.get(id)) ?? {};
        turn(leaf, open);
        leaf.material = locked ? darkWood : wood;
      }
      for (const { id, leaf } of lockers) {
        turn(leaf, isAjar(view, id));
        leaf.material = view.player.hidingPlace === id ? occupied : steel;
      }
    },
  };
}

export function isLadder({ from, to, oneWay }: Link): boolean {
  const rise = Math.abs(to.z! - from.z!);
  return !oneWay && rise > Math.hypot(to.x - from.x, to.y - from.y);
}

/** A box whose least corner in x and y is given, and which is centred on `z`. */
function slab(material: ShaderMaterial, [width, height, depth]: number[], [x, y, z] = [0, 0, 0]): Mesh {
  return new Mesh(
    new BoxGeometry(width, height, depth).translate(x + width / 2, y + height / 2, z),
    material,
  );
}

/** Its x axis points along `facing`, and its z axis to the right of that. */
function frameAt(position: Point, facing: number, ...parts: Mesh[]): Group {
  const frame = new Group().add(...parts);
  frame.position.copy(toScene(position));
  frame.rotation.y = -facing;
  return frame;
}

function createDoor(
  { from, to, height, thickness }: DoorBox,
  material: ShaderMaterial,
): { frame: Group; leaf: Mesh } {
  const leaf = slab(material, [distance(from, to), height, Math.max(0.1, thickness)]);
  return { frame: frameAt(from, bearing(from, to), leaf), leaf };
}

/** A louvred door on a shallow case. It covers the front of the level's own locker, or stands against a wall. */
function createLocker(
  grid: Grid,
  place: Point,
  steel: ShaderMaterial,
  dark: ShaderMaterial,
): { frame: Group; leaf: Mesh } {
  const { width, height, depth, reach, directions } = LOCKER;
  const { facing, gap } = Array.from({ length: directions }, (_, i) => (2 * Math.PI * i) / directions)
    .map((facing) => ({ facing, gap: castRay(grid, place, facing, reach) }))
    .reduce((nearest, next) => (next.gap < nearest.gap ? next : nearest));
  const along = facing - Math.PI / 2;
  const hinge = pointAt(pointAt(place, facing, gap - depth), along, -width / 2);
  const leaf = slab(steel, [width, height, 0.06]);
  for (const y of [1.2, 1.35, 1.5]) leaf.add(slab(dark, [width - 0.24, 0.06, 0.08], [0.12, y, 0]));
  const back = slab(dark, [width, height - 0.04, depth], [0, 0, depth / 2]);
  const top = slab(steel, [width, 0.04, depth], [0, height - 0.04, depth / 2]);
  return { frame: frameAt(hinge, along, leaf, back, top), leaf };
}

function createLadder({ from, to }: Link, material: ShaderMaterial): Group {
  const { width, bar, rung, standOff } = LADDER;
  const [foot, head] = from.z! < to.z! ? [from, to] : [to, from];
  const height = head.z! - foot.z!;
  const rails = [-width / 2, width / 2].map((z) => slab(material, [bar, height, bar], [standOff, 0, z]));
  const rungs = Array.from({ length: Math.floor(height / rung) }, (_, i) =>
    slab(material, [bar, bar, width], [standOff, (i + 0.5) * rung, 0]),
  );
  return frameAt(foot, bearing(foot, head), ...rails, ...rungs);
}
