import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as mesh from "earshot/mesh";

// The files that a page finds in its public folder.
copyFileSync("examples/three/public/house.glb", join(import.meta.dirname, "house.glb"));
process.chdir(import.meta.dirname);
writeFileSync("house.bake", mesh.saveBakedLevel(await mesh.loadMeshLevel("house.glb")));
