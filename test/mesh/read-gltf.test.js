import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMeshQuantization,
} from "@gltf-transform/extensions";
import draco3d from "draco3dgltf";
import fc from "fast-check";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sceneOf } from "../../src/mesh/read/scene-of.ts";
import { tagScene } from "../../src/mesh/tags/tag-scene.ts";
import { publicData } from "../support/public-data.js";
import {
  areasOf,
  cornersInThree,
  cornersOf,
  createGltf,
  createIo,
  encode,
  expectNear,
  loadInThree,
  readTagged,
  SQUARE,
} from "./read-support.js";

const file = "keep.glb";
const write = (gltf) => createIo().writeBinary(gltf);

async function expectAsThreeReads(bytes) {
  const corners = cornersOf((await readTagged(bytes)).opaque);
  expectNear(corners, cornersInThree(await loadInThree(bytes)));
  return corners;
}

/** The JSON of one square, with its buffer as a data address. */
async function squareJson(shape) {
  const { json, resources } = await createIo().writeJSON(createGltf(shape).gltf);
  json.buffers[0].uri = `data:application/octet-stream;base64,${Buffer.from(Object.values(resources)[0]).toString("base64")}`;
  return json;
}

describe("geometry", () => {
  test.for(["Castle.glb", "testMap.glb", "tower-big.glb"])(
    "%s has the triangles that three.js reads",
    async (name, context) => {
      const path = publicData(context, `meshes/${name}`);
      const scene = await loadInThree(await readFile(path));
      const { opaque } = await readTagged(path);
      expectNear(cornersOf(tagScene(sceneOf(scene)).opaque), cornersOf(opaque));
      scene.getObjectByName("navmesh")?.removeFromParent();
      expectNear(cornersOf(opaque), cornersInThree(scene));
    },
  );

  test("nested, turned and mirrored nodes are placed as three.js places them", async () => {
    const { gltf, mesh, floor } = createGltf();
    const child = gltf.createNode().setMesh(mesh).setTranslation([1, 2, 3]).setRotation([0.5, 0.5, 0.5, 0.5]);
    floor.setScale([-2, 1, 3]).setRotation([0, 0.6, 0, 0.8]).addChild(child);
    expect(areasOf(await expectAsThreeReads(await write(gltf)))[0].y).toBeCloseTo(3);
  });

  test.for([
    ["strip", 5, [0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 2, 0, 0]],
    ["fan", 6, [0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, -1]],
  ])("a %s gives triangles that all face one way", async ([, mode, positions]) => {
    const { gltf, primitive } = createGltf({ positions });
    primitive.setMode(mode);
    expect(areasOf(cornersOf((await readTagged(await write(gltf))).opaque)).map(({ y }) => y)).toEqual([
      0.5, 0.5, 0.5,
    ]);
  });

  test("a sparse accessor is filled in", async () => {
    const { gltf, primitive } = createGltf();
    primitive.getAttribute("POSITION").setSparse(true);
    expect(await expectAsThreeReads(await write(gltf))).toEqual(cornersOf(SQUARE));
  });

  test("each instance is placed", async () => {
    const { gltf, accessor, floor } = createGltf();
    const instances = gltf
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute("TRANSLATION", accessor("VEC3", new Float32Array([0, 0, 0, 5, 1, 0])))
      .setAttribute("ROTATION", accessor("VEC4", new Float32Array([0, 0, 0, 1, 0, 0.6, 0, 0.8])))
      .setAttribute("SCALE", accessor("VEC3", new Float32Array([1, 1, 1, 2, 3, 4])));
    floor.setTranslation([0, 0, 7]).setExtension("EXT_mesh_gpu_instancing", instances);
    expect(await expectAsThreeReads(await write(gltf))).toHaveLength(4 * 9);
  });

  test.for(["EXT", "KHR"])("quantised positions are read through %s_meshopt_compression", async (prefix) => {
    const { gltf, primitive } = createGltf();
    primitive
      .getAttribute("POSITION")
      .setArray(Int16Array.from(SQUARE.positions, (value) => value * 32767))
      .setNormalized(true);
    gltf.createExtension(KHRMeshQuantization).setRequired(true);
    gltf.createExtension(EXTMeshoptCompression).setRequired(true);
    await MeshoptEncoder.ready;
    const bytes = await createIo()
      .registerDependencies({ "meshopt.encoder": MeshoptEncoder })
      .writeBinary(gltf);
    const renamed = Buffer.from(
      Buffer.from(bytes).toString("latin1").replaceAll("EXT_meshopt", `${prefix}_meshopt`),
      "latin1",
    );
    expect(cornersOf((await readTagged(renamed)).opaque)).toEqual(cornersOf(SQUARE));
  });

  test("Draco is decoded by the installed package, or by the decoder that is given", async () => {
    const { gltf } = createGltf();
    gltf.createExtension(KHRDracoMeshCompression).setRequired(true);
    const io = createIo().registerDependencies({ "draco3d.encoder": await draco3d.createEncoderModule() });
    const bytes = await io.writeBinary(gltf);
    const draco = vi.fn(() => draco3d.createDecoderModule());
    for (const options of [{}, { draco }]) {
      const { opaque } = await readTagged(bytes, options);
      expectNear(
        areasOf(cornersOf(opaque)).map(({ y }) => y),
        [0.5, 0.5],
        1e-3,
      );
    }
    expect(draco).toHaveBeenCalledOnce();
  });

  test("points, lines, cameras, skinned meshes and what their bones carry are neither geometry nor markers", async () => {
    const { gltf, scene, mesh, primitive } = createGltf();
    const bone = gltf.createNode("Hand").addChild(gltf.createNode("Sword").setMesh(mesh));
    const body = gltf.createNode("Body").setMesh(mesh).setSkin(gltf.createSkin().addJoint(bone));
    scene.addChild(gltf.createNode("Armature").addChild(bone).addChild(body));
    scene.addChild(gltf.createNode("Camera").setCamera(gltf.createCamera()));
    for (const mode of [0, 1, 2, 3]) {
      scene.addChild(
        gltf.createNode("Wire").setMesh(gltf.createMesh().addPrimitive(primitive.clone().setMode(mode))),
      );
    }
    const { opaque, tags } = await readTagged(await write(gltf));
    expect([cornersOf(opaque), tags]).toEqual([cornersOf(SQUARE), []]);
  });

  test("only the default scene is read, and a file with no scene gives all its nodes", async () => {
    const json = await squareJson();
    json.nodes.push({ mesh: 0, translation: [0, 5, 0] });
    const second = await readTagged(encode({ ...json, scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] }));
    expect(areasOf(cornersOf(second.opaque))).toHaveLength(2);
    expect(second.opaque.positions[1]).toBe(5);
    expect((await readTagged(encode({ ...json, scenes: undefined }))).opaque.indices).toHaveLength(12);
  });
});

test("lights are lamps, and extras are properties", async () => {
  const { gltf, scene, mesh } = createGltf();
  const lights = gltf.createExtension(KHRLightsPunctual);
  for (const type of ["point", "spot", "directional"]) {
    const light = lights
      .createLight()
      .setType(type)
      .setRange(type === "point" ? 6 : null);
    scene.addChild(gltf.createNode(type).setExtension("KHR_lights_punctual", light));
  }
  const slab = mesh.clone().setExtras({ kind: "door", key: "red" });
  scene
    .setExtras({ ambient: 0.2 })
    .addChild(gltf.createNode("Gate").setMesh(slab).setExtras({ key: "blue" }));
  const { tags, properties } = await readTagged(await write(gltf));
  expect(properties).toEqual({ ambient: 0.2 });
  expect(tags.map(({ id, kind, properties }) => [id, kind, properties])).toEqual([
    ["point", "light", { radius: 6 }],
    ["spot", "light", {}],
    ["Gate", "door", { kind: "door", key: "blue" }],
  ]);
});

describe("other files", () => {
  async function splitSquare() {
    const { json, resources } = await createIo().writeJSON(createGltf().gltf);
    json.buffers[0].uri = "my%20data.bin";
    return { text: encode(json), data: Object.values(resources)[0] };
  }

  test("a buffer is found beside the file, or among the files that are given", async () => {
    const { text, data } = await splitSquare();
    const folder = await mkdtemp(join(tmpdir(), "earshot-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, "keep.gltf");
    await writeFile(path, text);
    await expect(readTagged(path)).rejects.toThrow('keep.gltf, file "my data.bin": There is no such file.');
    await writeFile(join(folder, "my data.bin"), data);
    expect(cornersOf((await readTagged(path)).opaque)).toEqual(cornersOf(SQUARE));
    const given = await readTagged(text.buffer, { files: { "drop/my data.bin": data } });
    expect(cornersOf(given.opaque)).toEqual(cornersOf(SQUARE));
    await expect(readTagged(text)).rejects.toThrow(/"my data.bin": It was not given. Pass it in "files"/);
  });

  test("missing textures, unused buffers and extensions for materials do not matter", async () => {
    const json = await squareJson();
    json.images = [{ uri: "missing.ktx2" }];
    json.materials = [{ normalTexture: { index: 7 } }];
    json.meshes[0].primitives[0].material = 0;
    json.buffers.push({ uri: "animations.bin", byteLength: 4 });
    json.extensionsRequired = ["KHR_texture_basisu", "VENDOR_materials_fur"];
    expect(cornersOf((await readTagged(encode(json))).opaque)).toEqual(cornersOf(SQUARE));
  });
});

describe("refusals", () => {
  test.for([
    ["", /It is empty/],
    ["Kaydara FBX Binary  \0\x1a", /an FBX file. Export the level as glTF/],
    ["BLENDER-v402\0", /Blender's own file/],
    ["\n<!DOCTYPE html><title>404</title>", /a web page/],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:0", /git lfs pull/],
    ["PK\x03\x04\0", /zip archive/],
    ["\0\0\0\0", /not a glTF, GLB or OBJ file/],
    ['{ "layers": [] }', /JSON, but not glTF/],
    ['{ "asset": { "version": "1.0" } }', /version is "1.0". Export it as glTF 2.0/],
    ['{ "asset": { "version": "2.0" } }', /no triangles/],
    ['{ "asset": {', /cut short/],
  ])("a file that holds %j is told what it is", async ([content, message]) => {
    await expect(readTagged(encode(content), { file })).rejects.toThrow(message);
  });

  test.for([
    ["a cycle of nodes", (json) => (json.nodes[0].children = [0]), /node 0 is its own ancestor/],
    ["a missing mesh", (json) => (json.nodes[0].mesh = 4), /refers to mesh 4/],
    [
      "a short translation",
      (json) => (json.nodes[0].translation = [1]),
      /"nodes.0.translation" must be 3 numbers/,
    ],
    [
      "an accessor that is too long",
      (json) => json.accessors.forEach((accessor) => (accessor.count = 9)),
      /runs past/,
    ],
    ["a short buffer", (json) => (json.buffers[0].uri = "data:;base64,AAAA"), /buffer is cut short/],
    ["an unknown extension", (json) => (json.extensionsRequired = ["VENDOR_voxels"]), /"VENDOR_voxels"/],
  ])("%s is named", async ([, damage, message]) => {
    const json = await squareJson();
    damage(json);
    await expect(readTagged(encode(json), { file })).rejects.toThrow(message);
  });

  test.for([
    [{ ...SQUARE, indices: [0, 1, 4] }, 'keep.glb, node "Floor": Index 2 is 4, but there are 4 vertices'],
    [{ ...SQUARE, positions: SQUARE.positions.with(4, NaN) }, 'keep.glb, node "Floor": Vertex 1 has NaN'],
  ])("a bad mesh is named by its node", async ([shape, message]) => {
    await expect(readTagged(encode(await squareJson(shape)), { file })).rejects.toThrow(message);
  });

  test("too many triangles are refused before a buffer is opened, and instances count", async () => {
    const json = await squareJson();
    json.buffers[0].uri = "absent.bin";
    json.accessors[json.meshes[0].primitives[0].indices].count = 3000;
    const instances = { type: "VEC3", componentType: 5126, count: 2000 };
    json.nodes[0].extensions = {
      EXT_mesh_gpu_instancing: { attributes: { SCALE: json.accessors.push(instances) - 1 } },
    };
    await expect(readTagged(encode(json))).rejects.not.toThrow(/limit/);
    instances.count++;
    await expect(readTagged(encode(json))).rejects.toThrow(/more than 2,000,000 triangles/);
  });

  test("a file that is cut anywhere says so", async () => {
    const bytes = await write(createGltf().gltf);
    for (let length = 4; length < bytes.length; length += 7) {
      await expect(readTagged(bytes.subarray(0, length), { file })).rejects.toThrow(
        /^keep.glb: It is cut short/,
      );
    }
  });

  test("a file with any byte changed is read, or gets an InputError that names it", async () => {
    const bytes = await write(createGltf().gltf);
    const anyByte = fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 }));
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), anyByte, async (at, value) => {
        const outcome = await readTagged(bytes.with(at, value), { file }).then(() => "read", String);
        expect(outcome).toMatch(/^(read$|InputError: keep\.glb)/);
      }),
      { numRuns: 500 },
    );
  });
});
