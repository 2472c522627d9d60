// A game ships only as much of the 3D code as it uses.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadMeshLevel, saveBakedLevel } from "earshot/mesh";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { bundlePage } from "./bundle.js";
import { exec } from "./npm.js";

const HOUSE = "examples/three/public/house.glb";
const SQUAD = 'export { createSquad, stepSquad } from "earshot";';
const PARTS = {
  mesh: /\/src\/mesh\//,
  layered: /\/src\/space\/layered\//,
  navcat: /\/navcat\//,
  reader: /gltf-transform|\/read\/gltf\/|\/meshoptimizer\//,
};

const partsOf = ({ modules }) =>
  Object.keys(PARTS).filter((part) => modules.some((path) => PARTS[part].test(path)));

/** Runs a function in a new Node process, on the exports of a bundle, and gives its result. */
function runOn(chunks, run, bytes) {
  const folder = temporaryFolder({ "package.json": '{ "type": "module" }', level: bytes });
  for (const { fileName, code } of chunks) writeFileSync(join(folder, fileName), code);
  const game = `await import("${pathToFileURL(join(folder, "main.js")).href}")`;
  writeFileSync(
    join(folder, "run.js"),
    `console.log(JSON.stringify(await (${String(run)})(${game}, "level")));`,
  );
  return JSON.parse(exec(folder, process.execPath, "run.js"));
}

/** A guard on the balcony's floor looks over the railing, at the lit end of the hall. */
async function huntFromBalcony({ load, createSquad, stepSquad }, path) {
  const { grid, toCells } = await load(path);
  const guards = [{ position: toCells({ x: 7.4, y: 3, z: 11.5 }), facing: 0 }];
  const squad = createSquad(grid, { guards });
  const targets = [{ id: "player", position: toCells({ x: 12, y: 0, z: 12.5 }) }];
  return [{}, { targets }, {}].map((input) => {
    for (let frame = 0; frame < 20; frame++) stepSquad(squad, 0.1, input);
    return squad.guards[0].state;
  });
}

test("a bundle with all of earshot, earshot/levels and earshot/playtest holds no 3D code", async () => {
  const { chunks } = await bundlePage(`
    export * as earshot from "earshot";
    export * as levels from "earshot/levels";
    export * as playtest from "earshot/playtest";`);
  expect(chunks.flatMap(({ modules }) => modules).join()).toContain("/src/levels/agents/squad-of.js");
  expect(chunks.flatMap(partsOf)).toEqual([]);
});

test("a bundle that loads a saved bake holds no navcat and no glTF reader, and its guards hunt", async ({
  annotate,
}) => {
  const { chunks, warnings } = await bundlePage(
    `${SQUAD} export { loadBakedLevel as load } from "earshot/mesh";`,
  );
  await annotate(`${chunks[0].kilobytes} kB`);
  expect(warnings).toEqual([]);
  expect(chunks.map(partsOf)).toEqual([["mesh", "layered"]]);
  const bake = saveBakedLevel(await loadMeshLevel(HOUSE));
  expect(runOn(chunks, huntFromBalcony, bake)).toEqual(["patrol", "chase", "search"]);
});

test("a bundle that bakes a three.js scene holds no glTF reader", async ({ annotate }) => {
  const { chunks, warnings } = await bundlePage(
    `${SQUAD} export { bakeLevel, sceneOf } from "earshot/mesh";`,
  );
  await annotate(`${chunks[0].kilobytes} kB`);
  expect(warnings).toEqual([]);
  expect(chunks.map(partsOf)).toEqual([["mesh", "layered", "navcat"]]);
});

test("a bundle that reads glTF loads the reader later, imports nothing of Node's, and its guards hunt", async ({
  annotate,
}) => {
  const { chunks, warnings } = await bundlePage(
    `${SQUAD} export { loadMeshLevel as load } from "earshot/mesh";`,
  );
  await annotate(`${chunks.find(({ fileName }) => fileName === "read-gltf.js").kilobytes} kB`);
  expect(warnings).toEqual([]);
  expect(partsOf(chunks.find(({ fileName }) => fileName === "main.js"))).toEqual(["mesh", "layered"]);
  // esbuild refuses such an import even in code that it would drop.
  expect(readFileSync("dist/browser/gltf-transform.js", "utf8")).not.toContain('"node:fs"');
  expect(runOn(chunks, huntFromBalcony, readFileSync(HOUSE))).toEqual(["patrol", "chase", "search"]);
});
