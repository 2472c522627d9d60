// 3D levels that are built in code, from boxes. They use nothing of Node's, so that they can be bundled for any engine.
// A place is given as [x, y, z] on the plan, with z up, before the building is turned and shifted.
import { cos, sin } from "earshot";
import { bakeLevel } from "earshot/mesh";

const FACES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

/** A box between two corners. */
export function box([x0, y0, z0], [x1, y1, z1], name = "", properties = {}) {
  const positions = [x0, x1].flatMap((x) => [z0, z1].flatMap((up) => [y0, y1].flatMap((y) => [x, up, y])));
  return { name, properties, meshes: [{ positions, indices: FACES }], at: [0, 0, 0] };
}

export function empty(name, at, properties = {}) {
  return { name, properties, meshes: [], at };
}

/** Steps that rise along x from a corner. */
export function stairs([x, y, z], { rise = 3, steps = 17, tread = 0.28, width = 1.2 } = {}) {
  return Array.from({ length: steps }, (_, i) =>
    box([x + i * tread, y, z], [x + (i + 1) * tread, y + width, z + ((i + 1) * rise) / steps]),
  );
}

/** A wall along y, 0.2 m thick, with a doorway in it. */
export function wallWithDoorway(x, [from, to], middle, { width = 0.9, base = 0, height = 2.8 } = {}) {
  const [near, far] = [middle - width / 2, middle + width / 2];
  return [
    box([x - 0.1, from, base], [x + 0.1, near, base + height]),
    box([x - 0.1, far, base], [x + 0.1, to, base + height]),
    box([x - 0.1, near, base + 2.1], [x + 0.1, far, base + height]),
  ];
}

export function doorLeaf(name, x, middle, properties, base = 0) {
  return box([x - 0.025, middle - 0.45, base], [x + 0.025, middle + 0.45, base + 2.1], name, properties);
}

export function slab([x0, y0], [x1, y1], top = 0) {
  return box([x0, y0, top - 0.2], [x1, y1, top]);
}

/** The baked level, with `at`, which turns a place of the building into a point of the level. */
export function build(parts, { turn = 0, shift = [0, 0], properties = {}, ...options } = {}) {
  const [c, s] = [cos(turn), sin(turn)];
  const inScene = (x, y, z) => ({ x: c * x - s * y + shift[0], y: z, z: s * x + c * y + shift[1] });
  const nodes = parts.map(({ at, ...node }) => {
    const { x, y, z } = inScene(...at);
    return { ...node, matrix: [c, 0, s, 0, 0, 1, 0, 0, -s, 0, c, 0, x, y, z, 1], children: [] };
  });
  const level = bakeLevel({ nodes, properties }, options);
  return { ...level, at: (x, y, z = 0) => level.toCells(inScene(x, y, z)) };
}

/**
 * 20 by 10 m. West of x = 6 are a kitchen and, over it, a bedroom, each behind a door. East of that is a hall, open to
 * both storeys, with a balcony as far as x = 9. Stairs rise along its north wall, and a ladder goes up from the kitchen.
 */
export const TOWNHOUSE = [
  slab([0, 0], [20, 10]),
  slab([0, 1.2], [9, 10], 3),
  slab([1.2, 0], [9, 1.2], 3),
  slab([0, 0], [20, 10], 6),
  ...[0, 20].map((x) => box([x - 0.1, 0, 0], [x + 0.1, 10, 6])),
  ...[0, 10].map((y) => box([0, y - 0.1, 0], [20, y + 0.1, 6])),
  ...wallWithDoorway(6, [0, 10], 5),
  ...wallWithDoorway(6, [0, 10], 7, { base: 3 }),
  doorLeaf("Door_Kitchen", 6, 5, { shouldBe: "closed" }),
  doorLeaf("Door_Bedroom", 6, 7, {}, 3),
  ...stairs([13.76, 0.1, 0], { tread: -0.28 }),
  box([8.95, 1.4, 3], [9, 9, 4], "Railing"),
  box([14, 6, 0], [14.6, 9.9, 1.1]),
  box([0.15, 0.3, 0], [0.2, 0.9, 3.9], "Ladder"),
  empty("Drop", [8.6, 9.5, 3]),
  box([0.1, 9.2, 3], [0.8, 9.9, 5], "Locker"),
  empty("Lamp_Hall", [13, 5, 2.5], { radius: 9, shouldBe: "on" }),
  empty("Lamp_Kitchen", [3, 5, 2.8], { radius: 6 }),
  box([0, 0, 0], [6, 10, 2.8], "Zone_Kitchen"),
  box([0, 0, 3], [6, 10, 5.8], "Zone_Bedroom"),
  box([6, 0, 0], [20, 10, 2.8], "Zone_Hall"),
  box([6, 0, 3], [9, 10, 5.8], "Zone_Balcony"),
];

export function townhouse(options) {
  return build(TOWNHOUSE, options);
}
