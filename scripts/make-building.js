// Writes the two-storey house of examples/three. Run it with: node scripts/make-building.js
// Units are metres. The house lies from 0 to 20 in x, which is east, and from 0 to 14 in z, which is south.
import { mkdir, writeFile } from "node:fs/promises";
import { Document, NodeIO } from "@gltf-transform/core";
import { KHRLightsPunctual } from "@gltf-transform/extensions";

const OUT = new URL("../examples/three/public/house.glb", import.meta.url);

const STOREY = 3;
const SLAB = 0.2;
const HALF_WALL = 0.1;
const DOOR = { width: 0.9, height: 2.1 };
const STAIRS = { west: 12.7, east: 13.9, top: 7, steps: 16, riser: 0.18, tread: 0.28 };
const RAIL_HEIGHT = 1;

/** In linear RGB, with alpha if it is not 1. */
const COLOURS = {
  plaster: [0.62, 0.58, 0.5],
  stone: [0.2, 0.23, 0.27],
  tiles: [0.16, 0.27, 0.27],
  boards: [0.33, 0.19, 0.1],
  oak: [0.48, 0.29, 0.12],
  walnut: [0.11, 0.055, 0.03],
  linen: [0.75, 0.73, 0.66],
  red: [0.33, 0.04, 0.04],
  blue: [0.05, 0.12, 0.27],
  green: [0.06, 0.2, 0.1],
  iron: [0.03, 0.035, 0.045],
  brass: [0.85, 0.55, 0.1],
  glow: [1, 0.8, 0.45],
  glass: [0.45, 0.7, 0.85, 0.3],
};

/** Quaternions that turn a node's front, which is +z. */
const FACING = {
  south: [0, 0, 0, 1],
  east: [0, Math.SQRT1_2, 0, Math.SQRT1_2],
  north: [0, 1, 0, 0],
  west: [0, -Math.SQRT1_2, 0, Math.SQRT1_2],
};

/** Bit 0 of a corner's number is its x, bit 1 its y and bit 2 its z. */
const BOX_FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

const gltf = new Document();
const buffer = gltf.createBuffer();
const lights = gltf.createExtension(KHRLightsPunctual);
const materials = Object.fromEntries(
  Object.entries(COLOURS).map(([name, colour]) => [name, createMaterial(name, colour)]),
);

const scene = gltf.createScene("House").setExtras({ ambient: 0.35 });
gltf.getRoot().setDefaultScene(scene);
buildGround(add(scene, "Ground"));
buildUpper(add(scene, "Upper", { at: [0, STOREY, 0] }));
addGuards(add(scene, "Guards"));

await mkdir(new URL(".", OUT), { recursive: true });
await writeFile(OUT, await new NodeIO().registerExtensions([KHRLightsPunctual]).writeBinary(gltf));

function buildGround(storey) {
  addRoom(storey, "Hall", [6, 14], [4, 14], [slab("stone", [6, 14], [4, 14])]);
  addRoom(storey, "Kitchen", [0, 6], [0, 7], [slab("tiles", [0, 6], [0, 7])]);
  addRoom(storey, "Dining", [0, 6], [7, 14], [slab("boards", [0, 6], [7, 14])]);
  addRoom(storey, "Pantry", [6, 14], [0, 4], [slab("tiles", [6, 14], [0, 4])]);
  addRoom(storey, "Library", [14, 20], [0, 14], [slab("boards", [14, 20], [0, 14])]);
  addWalls(storey, "Ground", [
    ...outerWalls(),
    { x: 6, span: [0, 14], doors: { Pantry: 2.5, Dining: 11.5 } },
    { x: 14, span: [0, 14], doors: { Library: 12.8, Service: 2.5 } },
    { z: 4, span: [6, 14], doors: { Hall: 8 } },
    { z: 7, span: [0, 6], doors: { Kitchen: 4.8 }, windows: [2.2] },
  ]);
  addStairs(storey);
  addLadder(storey, 3, 0.15);
  add(storey, "Entrance", {
    boxes: [
      box("walnut", [9, 11], [0, 2.4], [13.85, 14.15]),
      box("brass", [9.85, 10.15], [1, 1.1], [13.82, 14.18]),
    ],
  });
  add(storey, "Furniture_Ground", {
    boxes: [
      ...counter([0.1, 0.8], [1.5, 6.9]),
      ...counter([2.2, 4.2], [3.2, 4.2]),
      ...counter([9.5, 12], [5.2, 5.8]),
      ...table([2, 3.4], [8.8, 12.4]),
      ...table([16.2, 17.8], [9.4, 11]),
      ...shelves([8.5, 11.5], [0.1, 0.5]),
      ...shelves([16.6, 19.9], [4.4, 4.9]),
      ...shelves([16.6, 19.9], [7, 7.5]),
      ...shelves([15, 19], [0.1, 0.5]),
      box("oak", [10.4, 11.4], [0, 1], [3, 3.9]),
      box("oak", [11.5, 12.2], [0, 0.7], [3.2, 3.9]),
      rug("red", [9, 11], [7, 13.6]),
      rug("blue", [1.2, 4.2], [8.2, 13]),
      rug("green", [15.4, 18.6], [8.6, 11.8]),
      ...[7, 10.4].map((z) => box("plaster", [7.7, 8], [0, STOREY - SLAB], [z - 0.3, z])),
    ],
  });
  addLocker(storey, "Pantry", [13, 0, 0.4], "south");
  addLocker(storey, "Library", [19.6, 0, 12.8], "west");
  addLamp(storey, "Hall", [11.8, 13.6], "north", 7);
  addLamp(storey, "Kitchen", [5.6, 4.8], "west", 5);
  addLamp(storey, "Dining", [3, 13.6], "north", 5);
  addLamp(storey, "Library", [14.4, 9], "east", 5);
  add(storey, "PlayerStart", { at: [7.2, 0, 1.2], facing: "east" });
  add(storey, "Exit", { at: [10, 0, 13.2] });
}

function buildUpper(storey) {
  // These floors stop at the walls, whose tops are the thresholds. The hall below is open from x = 8 and z = 7.
  addRoom(
    storey,
    "Balcony",
    [6, 14],
    [0, 14],
    [slab("boards", [6.1, 13.9], [0.1, 7]), slab("boards", [6.1, 8], [7, 13.9])],
  );
  addRoom(
    storey,
    "Storeroom",
    [0, 6],
    [0, 7],
    [
      slab("stone", [0.1, 2.5], [0.1, 1.1]),
      slab("stone", [3.5, 5.9], [0.1, 1.1]),
      slab("stone", [0.1, 5.9], [1.1, 6.9]),
    ],
  );
  addRoom(storey, "Bedroom", [0, 6], [7, 14], [slab("boards", [0.1, 5.9], [7.1, 13.9])]);
  addRoom(storey, "Gallery", [14, 20], [0, 14], [slab("stone", [14.1, 19.9], [0.1, 13.9])]);
  addWalls(storey, "Upper", [
    ...outerWalls(),
    { x: 6, span: [0, 14], doors: { Storeroom: 3.5, Bedroom: 9 } },
    { x: 14, span: [0, 14], doors: { Gallery: 2 }, windows: [10.5] },
    { z: 7, span: [0, 6], doors: { Closet: 1.5 } },
  ]);
  add(storey, "Railing_Balcony", {
    boxes: [...railing([8, 6.95], [STAIRS.west, 6.95]), ...railing([7.95, 7], [7.95, 12.5])],
  });
  // The railing stops short of the south wall, and the gap is a quick way down.
  add(add(storey, "Drop_Balcony", { at: [7.6, 0, 13.2], facing: "east" }), "Landing", {
    at: [0, -STOREY, 1.1],
  });
  add(storey, "Furniture_Upper", {
    boxes: [
      box("walnut", [0.1, 0.25], [0, 1.1], [10.4, 12.4]),
      box("walnut", [0.25, 2.4], [0, 0.35], [10.4, 12.4]),
      box("linen", [0.25, 0.9], [0.35, 0.62], [10.5, 12.3]),
      box("blue", [0.9, 2.35], [0.35, 0.58], [10.45, 12.35]),
      ...table([3.4, 5.2], [13.1, 13.9]),
      ...table([9, 11], [0.1, 1]),
      ...[4.5, 8].flatMap((z) => counter([16, 18], [z, z + 0.8])),
      ...counter([16.6, 17.4], [12, 12.8]),
      ...shelves([3, 5.9], [6.4, 6.9]),
      box("oak", [0.1, 1.3], [0, 1], [2.6, 3.8]),
      box("oak", [2.6, 3.6], [0, 1], [3.6, 4.6]),
      box("oak", [4.7, 5.9], [0, 1.2], [0.1, 1.3]),
      rug("green", [8, 12], [2.4, 5.2]),
      rug("red", [15.6, 18.4], [11, 13.6]),
    ],
  });
  addLocker(storey, "Bedroom", [4.2, 0, 7.4], "south");
  addLamp(storey, "Balcony", [12, 0.4], "south", 6);
  addLamp(storey, "Bedroom", [2.8, 13.6], "north", 4);
  addLamp(storey, "Gallery", [19.6, 7], "west", 6);
  add(storey, "Loot", {
    at: [17, 0, 11.5],
    boxes: [
      box("brass", [-0.2, 0.2], [0, 0.22], [-0.14, 0.14]),
      box("brass", [-0.22, 0.22], [0.24, 0.3], [-0.16, 0.16]),
    ],
  });
}

function addGuards(group) {
  // prettier-ignore
  const routes = {
    Stairs: [[10, 0, 8.5], [11.8, 0, 12.4], [13.3, 0, 12.2], [13.3, 3, 6], [7.2, 3, 5.8], [13.3, 3, 5.5], [13.3, 0, 12.4]],
    Ground: [[15.3, 0, 6], [15.3, 0, 12.8], [9, 0, 11.5], [4.8, 0, 11.5], [4.8, 0, 8.4], [4.9, 0, 11.4], [15.2, 0, 12.7]],
    Gallery: [[15, 3, 3.2], [19, 3, 3.2], [19, 3, 10.2], [15, 3, 10.2]],
  };
  for (const [name, stops] of Object.entries(routes)) {
    add(group, `Guard_${name}`, { at: stops[0], extras: { route: `Route_${name}` } });
    const route = add(group, `Route_${name}`);
    stops.forEach((at, i) => add(route, `Stop_${name}_${i + 1}`, { at }));
  }
}

/** A zone is a cube empty, which reaches 1 from its middle before it is scaled. */
function addRoom(storey, name, [west, east], [north, south], floor) {
  add(storey, `Floor_${name}`, { boxes: floor });
  const height = STOREY - SLAB;
  add(storey, `Zone_${name}`, { at: [(west + east) / 2, height / 2, (north + south) / 2] }).setScale([
    (east - west) / 2,
    height / 2,
    (south - north) / 2,
  ]);
}

function outerWalls() {
  return [
    { z: 0, span: [0, 20] },
    { z: 14, span: [0, 20], windows: [17] },
    { x: 0, span: [0, 14], windows: [2.5, 9] },
    { x: 20, span: [0, 14], windows: [2.5, 9] },
  ];
}

/** A wall stands at `x` or at `z`, and runs along the other axis. Its doors and windows are given by their middles. */
function addWalls(storey, storeyName, walls) {
  const [solid, panes] = [[], []];
  for (const { x, z, span, doors = {}, windows = [] } of walls) {
    function part(material, along, heights, half = HALF_WALL) {
      const across = [(x ?? z) - half, (x ?? z) + half];
      return x === undefined ? box(material, along, heights, across) : box(material, across, heights, along);
    }
    const openings = [
      ...Object.values(doors).map((at) => ({
        along: [at - DOOR.width / 2, at + DOOR.width / 2],
        heights: [0, DOOR.height],
      })),
      ...windows.map((at) => ({ along: [at - 1, at + 1], heights: [1, 2.2], isWindow: true })),
    ].sort((a, b) => a.along[0] - b.along[0]);
    const [bottom, top] = [-SLAB, STOREY - SLAB];
    let from = span[0] - HALF_WALL;
    for (const { along, heights, isWindow } of openings) {
      solid.push(part("plaster", [from, along[0]], [bottom, top]), part("plaster", along, [heights[1], top]));
      if (isWindow || storeyName === "Upper") solid.push(part("plaster", along, [bottom, heights[0]]));
      if (isWindow) panes.push(part("glass", along, heights, 0.02));
      from = along[1];
    }
    solid.push(part("plaster", [from, span[1] + HALF_WALL], [bottom, top]));
    for (const [name, at] of Object.entries(doors))
      addDoor(storey, name, [x ?? at, 0, z ?? at], x === undefined ? "south" : "east");
  }
  add(storey, `Walls_${storeyName}`, { boxes: solid });
  add(storey, `Glass_${storeyName}`, { boxes: panes });
}

/** Each is modelled closed. The guards know that the gallery's door is kept so. */
function addDoor(storey, name, at, facing) {
  add(storey, `Door_${name}`, {
    at,
    facing,
    extras: name === "Gallery" ? { open: false, shouldBe: "closed" } : { open: true },
    boxes: [
      box("oak", [-DOOR.width / 2, DOOR.width / 2], [0, DOOR.height], [-0.03, 0.03]),
      box("brass", [0.28, 0.38], [1, 1.05], [-0.05, 0.05]),
    ],
  });
}

/** They rise to the north. The balcony's floor is the last step. */
function addStairs(storey) {
  const { west, east, top, steps, riser, tread } = STAIRS;
  const [flight, rail] = [[], []];
  for (let step = 1; step <= steps; step++) {
    const [z, y] = [top + (steps - step) * tread, step * riser];
    flight.push(
      box("walnut", [west, east], [0, y - 0.04], [z, z + tread]),
      box("oak", [west, east], [y - 0.04, y], [z, z + tread]),
    );
    rail.push(box("iron", [west - 0.04, west], [y - riser, y + RAIL_HEIGHT], [z + 0.12, z + 0.16]), {
      ...box("walnut", [west - 0.06, west], [y + RAIL_HEIGHT - 0.03, y + RAIL_HEIGHT + 0.03], [z, z + tread]),
      tilt: riser,
    });
  }
  add(storey, "Stairs", { boxes: flight });
  add(storey, "Railing_Stairs", { boxes: rail });
}

/** Its two child empties are where a climber gets on and off. */
function addLadder(storey, x, z) {
  const rungs = Array.from({ length: 10 }, (_, i) =>
    box("iron", [-0.25, 0.25], [0.3 * i + 0.26, 0.3 * i + 0.3], [0, 0.04]),
  );
  const rails = [-0.3, 0.25].map((side) => box("oak", [side, side + 0.05], [0, STOREY], [-0.02, 0.06]));
  const ladder = add(storey, "Ladder_Kitchen", { at: [x, 0, z], boxes: [...rungs, ...rails] });
  add(ladder, "End_1", { at: [0, 0, 0.5] });
  add(ladder, "End_2", { at: [0, STOREY, 1.4] });
}

function addLocker(storey, name, at, facing) {
  const leaves = [-0.42, 0.02].map((x) => box("blue", [x, x + 0.4], [0.1, 1.9], [0.28, 0.3]));
  add(storey, `Locker_${name}`, {
    at,
    facing,
    boxes: [box("iron", [-0.45, 0.45], [0, 2], [-0.3, 0.28]), ...leaves],
  });
}

/** It hangs from a bracket on the wall 0.3 behind it. */
function addLamp(storey, name, [x, z], facing, range) {
  const light = lights
    .createLight(name)
    .setType("point")
    .setColor(COLOURS.glow)
    .setIntensity(8)
    .setRange(range);
  const lamp = add(storey, `Lamp_${name}`, { at: [x, 2.3, z], facing }).setExtension(
    "KHR_lights_punctual",
    light,
  );
  add(lamp, `Shade_${name}`, {
    boxes: [
      box("glow", [-0.09, 0.09], [-0.12, 0.12], [-0.09, 0.09]),
      box("iron", [-0.03, 0.03], [0.12, 0.16], [-0.3, 0.05]),
    ],
  });
}

function slab(material, xs, zs) {
  return box(material, xs, [-SLAB, 0], zs);
}

function rug(material, xs, zs) {
  return box(material, xs, [-0.05, 0.005], zs);
}

function counter(xs, zs) {
  return [box("walnut", inset(xs, 0.04), [0, 0.94], inset(zs, 0.04)), box("linen", xs, [0.94, 1], zs)];
}

function table(xs, zs) {
  const legs = inset(xs, 0.1).flatMap((x) => inset(zs, 0.1).map((z) => post("walnut", x, z, 0.04, 0.72)));
  return [box("oak", xs, [0.72, 0.8], zs), ...legs];
}

/** They run along x, with books on both sides. */
function shelves(xs, zs) {
  const [west, east] = inset(xs, 0.08);
  const width = (east - west) / 6;
  const books = Array.from({ length: 24 }, (_, i) => {
    const [row, x] = [Math.floor(i / 6), west + (i % 6) * width];
    const y = 0.15 + 0.5 * row;
    return box(
      ["red", "blue", "linen", "green", "oak"][(2 * i + row) % 5],
      [x + 0.02, x + width - 0.02],
      [y, y + 0.28 + 0.04 * (i % 3)],
      zs,
    );
  });
  return [box("walnut", xs, [0, 2.2], inset(zs, 0.02)), ...books];
}

function railing([x0, z0], [x1, z1]) {
  const gaps = Math.round((x1 - x0 + z1 - z0) / 0.25);
  const posts = Array.from({ length: gaps + 1 }, (_, i) =>
    post("iron", x0 + ((x1 - x0) * i) / gaps, z0 + ((z1 - z0) * i) / gaps, 0.02, RAIL_HEIGHT - 0.06),
  );
  return [
    ...posts,
    box("walnut", inset([x0, x1], -0.04), [RAIL_HEIGHT - 0.06, RAIL_HEIGHT], inset([z0, z1], -0.04)),
  ];
}

function post(material, x, z, half, height) {
  return box(material, [x - half, x + half], [0, height], [z - half, z + half]);
}

function inset([from, to], by) {
  return [from + by, to - by];
}

/** `tilt` is how much higher its north end is than its south end. */
function box(material, xs, ys, zs) {
  return { material, xs, ys, zs, tilt: 0 };
}

function add(parent, name, { at = [0, 0, 0], facing = "south", extras = {}, boxes } = {}) {
  const node = gltf.createNode(name).setTranslation(at).setRotation(FACING[facing]).setExtras(extras);
  if (boxes) node.setMesh(createMesh(name, boxes));
  parent.addChild(node);
  return node;
}

/** It has no normals, so viewers shade it flat. */
function createMesh(name, boxes) {
  const mesh = gltf.createMesh(`Mesh_${name}`);
  for (const material of new Set(boxes.map((box) => box.material))) {
    const [positions, indices] = [[], []];
    for (const { xs, ys, zs, tilt } of boxes.filter((box) => box.material === material)) {
      const first = positions.length / 3;
      for (let i = 0; i < 8; i++)
        positions.push(xs[i & 1], ys[(i >> 1) & 1] + tilt * (0.5 - (i >> 2)), zs[i >> 2]);
      for (const [a, b, c, d] of BOX_FACES)
        indices.push(...[a, b, c, a, c, d].map((corner) => first + corner));
    }
    const accessor = (type, array) => gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);
    mesh.addPrimitive(
      gltf
        .createPrimitive()
        .setAttribute("POSITION", accessor("VEC3", new Float32Array(positions)))
        .setIndices(accessor("SCALAR", new Uint16Array(indices)))
        .setMaterial(materials[material]),
    );
  }
  return mesh;
}

function createMaterial(name, [red, green, blue, alpha = 1]) {
  return gltf
    .createMaterial(name)
    .setBaseColorFactor([red, green, blue, alpha])
    .setEmissiveFactor(name === "glow" ? [red, green, blue] : [0, 0, 0])
    .setAlphaMode(alpha < 1 ? "BLEND" : "OPAQUE")
    .setMetallicFactor(0)
    .setRoughnessFactor(0.85);
}
