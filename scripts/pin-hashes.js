// Rewrites the hashes that test/ship/engines.test.js expects of every engine, from the built package on this Node.
import { writeFileSync } from "node:fs";
import { runMarathons } from "../test/ship/marathon.js";

const { hashes } = runMarathons();
writeFileSync(new URL("../test/ship/pins.json", import.meta.url), `${JSON.stringify(hashes, null, 2)}\n`);
console.log(hashes);
