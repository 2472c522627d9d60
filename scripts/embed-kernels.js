// Compiles the AssemblyScript kernels into the source as bytes, so that users need no loader.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags =
  "--outFile kernels.wasm -O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert";
let bytes;
const { error } = await asc.main(["assembly/belief-kernels.ts", ...flags.split(" ")], {
  stderr: process.stderr,
  writeFile: (_name, contents) => void (bytes = contents),
});
if (error) throw error;

writeFileSync(
  "src/believe/occupancy/kernels/simd-bytes.ts",
  `// Written by the build, from assembly/belief-kernels.ts.\nexport const SIMD_BYTES =\n  "${Buffer.from(bytes).toString("base64")}";\n`,
);
