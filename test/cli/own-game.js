import { temporaryFolder } from "./temporary-folder.js";

const RACE = new URL("../playtest/race.js", import.meta.url);

/** The text of a user's module: the race, with `code` run as each run starts, and given its `seed`. */
export function raceWith(code = "") {
  return `import { race } from "${RACE}";
    import * as fs from "node:fs";
    const sleep = (seconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000);
    export default { ...race, create(setup) { const { seed } = setup; ${code}; return race.create(setup); } };`;
}

/** Options for `run`, in a folder that has that module as game.mjs. */
export const besideRace = (code) => ({ cwd: temporaryFolder({ "game.mjs": raceWith(code) }) });
