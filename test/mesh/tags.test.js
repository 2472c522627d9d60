import { Box3, BoxGeometry, Group, Mesh, PointLight } from "three";
import { describe, expect, test } from "vitest";
import { sceneOf } from "../../src/mesh/read/scene-of.ts";
import { tagScene } from "../../src/mesh/tags/tag-scene.ts";
import { areasOf, cornersOf, expectNear, SQUARE } from "./read-support.js";

const empty = (name, userData = {}) => Object.assign(new Group(), { name, userData });
const mesh = (name, userData = {}) => Object.assign(new Mesh(new BoxGeometry()), { name, userData });
const lamp = (name, range) => Object.assign(new PointLight(0xffffff, 1, range), { name });

/** `solid` and `clear` count boxes, without the floor that is added. */
function tag(objects, options) {
  const { opaque, seeThrough, tags } = tagScene(
    sceneOf(new Group().add(mesh("Floor"), ...[objects].flat())),
    options,
  );
  return {
    tags,
    kinds: tags.map(({ kind }) => kind),
    solid: opaque.indices.length / 36 - 1,
    clear: seeThrough.indices.length / 36,
  };
}

function boundsOf({ vertices }) {
  const { min, max } = new Box3().setFromArray(vertices);
  return [...min, ...max];
}

describe("names", () => {
  test.for(
    Object.entries({
      "Guard.001": "guard",
      Guard001: "guard",
      guard_captain: "guard",
      GuardRoute: "route",
      Patrol_A: "route",
      PlayerStart: "player",
      EXIT: "exit",
      Door_Kitchen: "door",
      "Lamp.002": "light",
      LightSwitch: "switch",
      Hiding_Place: "locker",
      Ladder: "ladder",
      Drop: "drop",
      Link_Vent: "link",
      zone_pantry: "zone",
      Room_Hall: "zone",
      "Ammo_Box.003": "ammo_box",
      Guardrail: "guardrail",
      DoorFrame: "doorframe",
      宝箱: "宝箱",
    }),
  )("the empty %s is a %s", ([name, kind]) => {
    expect(tag(empty(name)).kinds).toEqual([kind]);
  });

  test.for(
    "DoorFrame Doorway Door_Way Wall_Door Door_Kitchen_Frame WindowFrame Guardrail Guard_Tower Stairs Lamp_post Room Room.001 Locker_Room Exit_Sign Skylight Link Glasses Glass_House".split(
      " ",
    ),
  )("the mesh %s is plain geometry", (name) => {
    expect(tag(mesh(name))).toMatchObject({ kinds: [], solid: 1 });
  });

  test.for([
    ["Door.001", "door", 0],
    ["DoorDiningRoom", "door", 0],
    ["Zone_Hall", "zone", 0],
    ["Guard_A", "guard", 0],
    ["Player", "player", 0],
    ["Loot_Vase", "loot", 0],
    ["Lamp", "light", 0],
    ["Ladder_Loft", "ladder", 0],
    ["Locker.002", "locker", 1],
    ["Switch", "switch", 1],
  ])("the mesh %s is a %s, and leaves %i solid boxes", ([name, kind, solid]) => {
    expect(tag(mesh(name))).toMatchObject({ kinds: [kind], solid });
  });

  test("a property outranks a name, and a type or class counts only if it is a known kind", () => {
    const objects = [
      mesh("Door", { Kind: "Chest" }),
      mesh("Cube", { type: "Lamp" }),
      mesh("Cube", { class: "brick" }),
      mesh("Exit", { type: 3 }),
    ];
    expect(tag(objects)).toMatchObject({ kinds: ["chest", "light", "exit"], solid: 2 });
  });

  test("markers map an author's own words", () => {
    const markers = { Enemy: "guard", "Big Gate": "door", Tree: "ignore", Hedge: "seeThrough" };
    const objects = [
      empty("Enemy.001"),
      empty("A", { type: "enemy" }),
      ...["BigGate_2", "BigGate_Frame", "Tree_Oak", "Hedge"].map((name) => mesh(name)),
    ];
    expect(tag(objects, { markers })).toMatchObject({
      kinds: ["guard", "guard", "door"],
      solid: 1,
      clear: 1,
    });
  });

  test("ids are unique and readable", () => {
    const { tags } = tag(
      ["Zone_Pantry", "ZoneHall", "Zone.001", "Guard", "Guard", "Key,red"].map((name) => empty(name)),
    );
    expect(tags.map(({ id }) => id)).toEqual(["Pantry", "Hall", "Zone.001", "Guard", "Guard-2", "Key red"]);
  });

  test("see-through and ignored nodes pass that on to their children, and a property overrules a name", () => {
    const clear = [
      mesh("Window_Glass"),
      mesh("Bars.001"),
      mesh("Net", { seeThrough: 1 }),
      empty("Fence").add(mesh("Plank")),
    ];
    const ignored = [
      mesh("Skybox"),
      mesh("NavMesh"),
      mesh("Roof", { ignore: 1 }).add(mesh("Chimney"), empty("Guard")),
    ];
    const solid = [mesh("Fence", { seeThrough: 0 }), mesh("Sky", { ignore: false })];
    expect(tag([...clear, ...ignored, ...solid])).toMatchObject({ kinds: [], solid: 2, clear: 4 });
  });
});

describe("nodes under nodes", () => {
  test("a door owns its parts, but not its frame", () => {
    const { tags, solid } = tag(
      empty("Door").add(mesh("Leaf"), mesh("Handle").translateX(1), mesh("DoorFrame").translateX(5)),
    );
    expect([tags.length, solid]).toEqual([1, 1]);
    expect(boundsOf(tags[0])).toEqual([-0.5, -0.5, -0.5, 1.5, 0.5, 0.5]);
  });

  test("a zone that is a group covers its contents, and leaves them in the level", () => {
    const { tags, kinds, solid } = tag(empty("Zone_Cellar").add(mesh("Wall").translateX(4), empty("Guard")));
    expect([kinds, solid]).toEqual([["zone", "guard"], 1]);
    expect(boundsOf(tags[0])).toEqual([3.5, -0.5, -0.5, 4.5, 0.5, 0.5]);
  });

  test("a group that gathers things of one kind is not one of them", () => {
    const { tags } = tag([
      empty("Loot").add(mesh("Loot.001"), mesh("Loot.002")),
      empty("Guards").add(empty("Guard")),
    ]);
    expect(tags.map(({ id }) => id)).toEqual(["Loot.001", "Loot.002", "Guard"]);
  });

  test("what a guard carries is part of the guard, and loot in a locker is not part of the locker", () => {
    const objects = [
      empty("Guard").add(mesh("Body"), lamp("Torch"), empty("Eyes")),
      mesh("Locker").add(mesh("Loot")),
    ];
    expect(tag(objects)).toMatchObject({ kinds: ["guard", "locker", "loot"], solid: 1 });
  });

  test("a lamp's model and its light are one lamp, whose range is scaled but whose stated radius is not", () => {
    const stated = Object.assign(lamp("Point", 4), { userData: { radius: 5 } });
    const { tags } = tag([mesh("Lamp").add(lamp("Bulb", 4).translateY(1)), stated], { scale: 3 });
    expect(tags).toMatchObject([
      { id: "Lamp", position: { y: 3 }, properties: { radius: 12 } },
      { properties: { radius: 5 } },
    ]);
  });

  test("a route's stops are in natural order, with their properties", () => {
    const route = empty("Route").add(
      ...[10, 2, 1].map((n) => empty(`Route.${n}`, { wait: n }).translateX(n)),
    );
    const { tags } = tag([route, empty("Guard", { route: { name: "Route", type: "Object" } })]);
    expect(tags).toMatchObject([
      { points: [{ x: 1 }, { x: 2 }, { x: 10 }], pointProperties: [{ wait: 1 }, { wait: 2 }, { wait: 10 }] },
      { properties: { route: "Route" } },
    ]);
  });
});

describe("space", () => {
  test("an empty door is a box in metres, and an empty zone is a cube in the scene's units", () => {
    const [door, zone] = [
      empty("Door")
        .translateX(5)
        .rotateY(Math.PI / 2),
      empty("Zone"),
    ];
    door.scale.x = 2;
    zone.scale.set(3, 1, 2);
    const { tags } = tag([door, zone], { scale: 2 });
    expectNear(boundsOf(tags[0]), [9.95, 0, -1, 10.05, 2.1, 1]);
    expectNear(boundsOf(tags[1]), [-6, -2, -4, 6, 2, 4]);
    expect(tags.map(({ isEmpty }) => isEmpty)).toEqual([true, true]);
  });

  test("a node faces where three.js makes it look", () => {
    const guard = empty("Guard");
    guard.lookAt(-1, 0, -2);
    const { tags } = tag([guard, empty("Guard")]);
    expect(tags.map(({ facing }) => facing)).toEqual([expect.closeTo(Math.atan2(-2, -1)), undefined]);
  });

  test("a Z-up scene is stood upright, with its floors facing up and its doors standing", () => {
    const { opaque } = tagScene({ positions: [0, 0, 1, 1, 0, 1, 0, 1, 1] }, { up: "z", scale: 2 });
    expectNear(cornersOf(opaque), [0, 2, 0, 2, 2, 0, 0, 2, -2]);
    expect(areasOf(cornersOf(opaque))[0].y).toBe(2);
    const { tags } = tag([empty("Door").translateZ(3), empty("Guard").rotateZ(Math.PI / 2)], { up: "z" });
    expectNear(boundsOf(tags[0]), [-0.5, 3, -0.05, 0.5, 5.1, 0.05]);
    expect(tags.map(({ facing }) => facing)).toEqual([undefined, expect.closeTo(0)]);
  });
});

test.for([
  [null, {}, /The level must be \{ positions, indices \}/],
  [new Group(), {}, /what sceneOf gives/],
  [{ positions: "0 0 0" }, {}, /positions must be an array/],
  [{ positions: SQUARE.positions }, {}, /length of positions must be a multiple of 9, but is 12/],
  [{ ...SQUARE, indices: [0, 1] }, {}, /length of indices must be a multiple of 3/],
  [{ ...SQUARE, indices: [0, 1, -1] }, {}, /Index 2 is -1/],
  [{ positions: [] }, {}, /no triangles/],
  [{ ...SQUARE, indices: new Uint8Array(6_000_003) }, {}, /more than 2,000,000 triangles/],
  [SQUARE, { scale: 0 }, /scale must be a finite number above 0/],
  [SQUARE, { scale: 1e300 }, /too far from the origin/],
  [SQUARE, { up: "x" }, /up must be/],
  [
    sceneOf(mesh("Roof", { ignore: "maybe" })),
    { file: "a.glb" },
    /^a.glb, node "Roof": "ignore" must be true or false/,
  ],
])("bad input %# is refused", ([scene, options, message]) => {
  expect(() => tagScene(scene, options)).toThrow(message);
});
