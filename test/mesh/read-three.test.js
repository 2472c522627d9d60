import { readFile } from "node:fs/promises";
import * as THREE from "three";
import { expect, test } from "vitest";
import { sceneOf } from "../../src/mesh/read/scene-of.ts";
import { tagScene } from "../../src/mesh/tags/tag-scene.ts";
import { cornersInThree, cornersOf, expectNear, loadInThree, readTagged } from "./read-support.js";

const createBox = (fields) => Object.assign(new THREE.Mesh(new THREE.BoxGeometry()), fields);
const tag = (...objects) => tagScene(sceneOf(new THREE.Scene().add(...objects)));
const moveBy = (x) => new THREE.Matrix4().makeTranslation(x, 0, 0);

test("world matrices are brought up to date, and instances are placed", () => {
  const crates = new THREE.InstancedMesh(new THREE.BoxGeometry().toNonIndexed(), undefined, 3);
  crates.setMatrixAt(1, moveBy(4));
  crates.count = 2;
  const group = new THREE.Group().add(createBox().translateY(2).rotateX(1), crates.rotateY(2));
  new THREE.Group().add(group).scale.set(-1, 2, 3);
  const corners = cornersOf(tagScene(sceneOf(group)).opaque);
  expect(corners).toHaveLength(3 * 12 * 9);
  expectNear(corners, cornersInThree(group));
});

test("an interleaved, normalised attribute is read within the draw range", () => {
  const vertices = [
    [9, 9, 9],
    [9, 9, 9],
    [9, 9, 9],
    [0, 0, 0],
    [0, 0, 255],
    [255, 0, 0],
    [9, 9, 9],
    [9, 9, 9],
    [9, 9, 9],
  ];
  const buffer = new THREE.InterleavedBuffer(new Uint8Array(vertices.flatMap((vertex) => [7, ...vertex])), 4);
  const geometry = new THREE.BufferGeometry().setAttribute(
    "position",
    new THREE.InterleavedBufferAttribute(buffer, 3, 1, true),
  );
  geometry.setDrawRange(3, 4);
  expect(cornersOf(tag(new THREE.Mesh(geometry)).opaque)).toEqual([0, 0, 0, 0, 0, 1, 1, 0, 0]);
});

test("a batched mesh gives the instances that it still has", () => {
  const batch = new THREE.BatchedMesh(5, 100, 100);
  const [plane, box] = [new THREE.PlaneGeometry(), new THREE.BoxGeometry()].map((geometry) =>
    batch.addGeometry(geometry),
  );
  [plane, plane, box].forEach((geometry, i) => batch.setMatrixAt(batch.addInstance(geometry), moveBy(i)));
  batch.deleteInstance(1);
  const expected = new THREE.Group().add(
    new THREE.Mesh(new THREE.PlaneGeometry()),
    createBox().translateX(2),
  );
  expectNear(cornersOf(tag(batch).opaque), cornersInThree(expected));
});

test("an invisible mesh counts, but helpers, sprites, characters and lower levels of detail do not", () => {
  const { opaque, tags } = tag(
    createBox({ visible: false }),
    createBox({ userData: { ignore: true } }),
    new THREE.LOD().addLevel(createBox(), 0).addLevel(createBox(), 50),
    ...[
      new THREE.ArrowHelper(),
      new THREE.Sprite(),
      new THREE.SkinnedMesh(new THREE.BoxGeometry()),
      new THREE.PerspectiveCamera(),
      new THREE.AmbientLight(),
    ].map((object) => Object.assign(object, { name: "Thing" })),
  );
  expect([opaque.indices.length, tags]).toEqual([2 * 36, []]);
});

test("a point or spot light is a lamp whose distance is its radius", () => {
  const { tags } = tag(createBox(), new THREE.PointLight(0xffffff, 1, 7), new THREE.SpotLight());
  expect(tags.map(({ id, properties }) => [id, properties])).toEqual([
    ["light", { radius: 7 }],
    ["light-2", {}],
  ]);
});

test("the example's house is the same from its file as from GLTFLoader", async () => {
  const bytes = await readFile(new URL("../../examples/three/public/house.glb", import.meta.url));
  const [fromFile, fromThree] = [await readTagged(bytes), tagScene(sceneOf(await loadInThree(bytes)))];
  const summaryOf = ({ tags }) =>
    tags.map(({ id, kind, properties, points }) => ({ id, kind, properties, points }));
  expect(summaryOf(fromThree)).toEqual(summaryOf(fromFile));
  expect(fromThree.properties).toEqual({ ambient: 0.35 });
  for (const part of ["opaque", "seeThrough"])
    expectNear(cornersOf(fromThree[part]), cornersOf(fromFile[part]));
  const counts = {};
  for (const { kind } of fromFile.tags) counts[kind] = (counts[kind] ?? 0) + 1;
  expect(counts).toEqual({
    zone: 9,
    door: 10,
    ladder: 1,
    drop: 1,
    locker: 3,
    light: 7,
    player: 1,
    exit: 1,
    loot: 1,
    guard: 3,
    route: 3,
  });
});

test("what GLTFLoader gives is told to pass its scene", () => {
  expect(() => sceneOf({ scene: new THREE.Scene() })).toThrow(
    /must be a three.js Object3D, such as the `scene`/,
  );
});
