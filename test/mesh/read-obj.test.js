import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { Euler, ShapeUtils, Vector2, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { expect, test } from "vitest";
import { publicData } from "../support/public-data.js";
import { areasOf, cornersInThree, cornersOf, encode, readTagged, SQUARE } from "./read-support.js";

const VERTICES = "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\n";
const read = (text) => readTagged(encode(text), { file: "yard.obj" });

test.for(["dungeon.obj", "nav_test.obj"])(
  "%s has the triangles that three.js reads, but for concave faces",
  async (name, context) => {
    const path = publicData(context, `meshes/${name}`);
    const keysOf = (corners) =>
      Array.from({ length: corners.length / 9 }, (_, i) => corners.slice(9 * i, 9 * i + 9).join());
    const text = await readFile(path, "utf8");
    const ours = keysOf(cornersOf((await readTagged(path)).opaque));
    const theirs = cornersInThree(new OBJLoader().parse(text));
    expect(ours).toHaveLength(theirs.length / 9);
    // three.js makes a fan of every face, and the fan of a concave face folds over itself.
    const known = new Set(ours);
    let start = 0;
    const wrong = text.match(/^f .*/gm).filter((face) => {
      const fan = theirs.slice(start, (start += 9 * (face.trim().split(/\s+/).length - 3)));
      const areas = areasOf(fan);
      const isFolded = areas.some((a) => areas.some((b) => a.dot(b) <= 0));
      return !isFolded && !keysOf(fan).every((key) => known.has(key));
    });
    expect(wrong).toEqual([]);
  },
);

test.for([
  ["negative indices", `${VERTICES}f -4 -3 -2 -1`],
  ["texture and normal indices", `${VERTICES}vt 0 0\nvn 0 1 0\nf 1/1 2//1 3/1/1 4`],
  ["a byte order mark and CRLF", `\ufeff${VERTICES}f 1 2 3 4\n`.replaceAll("\n", "\r\n")],
  ["continued lines, tabs and comments", `# C:\\levels\\\n${VERTICES}\tf\t1 2 \\\n 3 4 # the floor`],
  [
    "colours and exponents",
    "v 0 0 0 1 0 0\nv 0 0 1e0 1 0 0\nv 10E-1 0 +1. 1 0 0\nv .1e+1 0 0 1 0 0\nf 1 2 3 4",
  ],
  ["materials and an unused vertex", `mtllib a.mtl\n${VERTICES}v 9 9 9\nusemtl a\ns off\nf 1 2 3 4`],
])("a square with %s is read", async ([, text]) => {
  const { opaque } = await read(text);
  expect(cornersOf(opaque)).toEqual(cornersOf(SQUARE));
  expect(opaque.positions).toHaveLength(12);
});

test("a concave face in any plane keeps its area and the way that it faces", async () => {
  const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(radii, fc.tuple(fc.nat(6), fc.nat(6), fc.nat(6)), async (radii, angles) => {
      const outline = radii.map((radius, i) =>
        new Vector2(radius, 0).rotateAround(new Vector2(), (2 * Math.PI * i) / radii.length),
      );
      const turn = (x, y, z) => new Vector3(x, y, z).applyEuler(new Euler(...angles));
      const vertices = outline.map(({ x, y }) => `v ${turn(x, y, 0).toArray().join(" ")}\n`).join("");
      const { opaque } = await read(`${vertices}f ${radii.map((_, i) => i + 1).join(" ")}`);
      const areas = areasOf(cornersOf(opaque));
      expect(areas.reduce((sum, area) => sum + area.length(), 0)).toBeCloseTo(ShapeUtils.area(outline), 3);
      expect(areas.reduce((sum, area) => sum + area.dot(turn(0, 0, 1)), 0)).toBeCloseTo(
        ShapeUtils.area(outline),
        3,
      );
    }),
  );
});

test("objects and groups are named nodes, and a line may be a route", async () => {
  const { opaque, seeThrough, tags } = await read(`${VERTICES}v 4 0 4\nv 6 0 4\nv 6 2 4
    o House\ng Floor\nf 1 2 3\ng Glass\nf 1 3 4\ng default
    o Door_Back\ng Door_Back_Wood\nf 5 6 7
    o Route\nl 2 3\nl 1 2\nl 3 5`);
  expect([opaque.indices.length, seeThrough.indices.length]).toEqual([3, 3]);
  expect(tags).toMatchObject([
    { id: "Door_Back", kind: "door", position: { x: 5, y: 0, z: 4 } },
    {
      kind: "route",
      points: [
        { x: 0, z: 0 },
        { x: 0, z: 1 },
        { x: 1, z: 1 },
        { x: 4, z: 4 },
      ],
    },
  ]);
});

test.for([
  ["f 1 2 5", /^yard.obj, line 5: The corner "5" is not one of the 4 vertices/],
  ["f 0 1 2", /line 5: The corner "0"/],
  ["f 1 2", /line 5: This face has fewer than three corners/],
  ["v 1 nan 0", /line 5: A vertex must be three finite numbers/],
  ["", /vertices but no faces/],
])("the statement %j is refused", async ([statement, message]) => {
  await expect(read(VERTICES + statement)).rejects.toThrow(message);
});
