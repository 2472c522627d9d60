import { copyGrid } from "earshot";
import { loadLevel } from "earshot/levels";
import { loadMeshLevel } from "earshot/mesh";
import { expect, test } from "vitest";
import { playHunt } from "../../bench/monster/hunts.ts";
import { publicData } from "../support/public-data.js";

const LEVELS = {
  "movingai/dao/den312d.map": (path) => loadLevel(path),
  "meshes/Castle.glb": (path) => loadMeshLevel(path, { scale: 3 }),
};

test.for(Object.keys(LEVELS))(
  "with its default options, it finds a player who has hidden on %s",
  async (file, context) => {
    const { grid } = await LEVELS[file](publicData(context, file));
    const results = [];
    for (let seed = 1; results.length < 4; seed++) {
      const isFound = playHunt(copyGrid(grid), seed, { habit: "hider", hasTrail: true, seconds: 60 }, {});
      if (isFound !== null) results.push(isFound);
    }
    expect(results).toContain(true);
  },
);
