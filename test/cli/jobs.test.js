import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { runJob } from "../../apps/cli/playtest/jobs/run-job.js";
import { levelToText, openLevel, shareLevel } from "../../apps/cli/playtest/jobs/shared-level.js";
import { parseSweep } from "../../apps/cli/playtest/parse-sweep.js";
import { readReply, writeReply } from "../../apps/cli/playtest/queue/protocol.js";
import { checkWritable, makeFolder, writeWhole } from "../../apps/cli/whole-file.js";
import { games } from "../../games/registry.js";
import { race } from "../playtest/race.js";
import { briefly } from "./briefly.js";
import { temporaryFolder } from "./temporary-folder.js";

test.each(games.map((game) => [game.name, game]))(
  "a run of %s is the same after its level and its result have travelled, and with maps being gathered",
  async (_, game) => {
    const level = Object.values(game.levels ?? {})[0]?.();
    const spec = { seed: 3, bot: "skilled", settings: briefly(game, 1) };
    const job = { ...spec, collect: { recording: false, sightings: true } };
    const played = runJob(game, await openLevel(shareLevel(levelToText(level))), job, () => {});
    const { run, sightings } = readReply(writeReply({ index: 0, result: played })).result;
    expect(run).toEqual(playRun(game, spec));
    expect(sightings?.seen.length > 0).toBe("lookout" in game);
  },
);

test.each([
  [["lenght=5,6"], /--sweep: Unknown option "lenght". Did you mean "length"\?/],
  [["length=5,501"], /--sweep: length must be a whole number from 0 to 500/],
  [["length=5", "length=6"], /--sweep names length twice/],
  [["length"], /--sweep must be KEY=A,B,C/],
])("the sweep %j is refused", (assignments, message) => {
  expect(() => parseSweep(race.options, assignments)).toThrow(message);
});

test("a file is left alone by a check, replaced through a link, and no draft stays behind", () => {
  const folder = temporaryFolder({ "a.html": "old" });
  const [file, link] = ["a.html", "link.html"].map((name) => join(folder, name));
  symlinkSync(file, link);
  checkWritable("--report", link);
  expect(readFileSync(file, "utf8")).toBe("old");
  writeWhole("--report", link, "new");
  expect([readFileSync(file, "utf8"), lstatSync(link).isSymbolicLink()]).toEqual(["new", true]);
  expect(() => checkWritable("--report", folder)).toThrow(/it is not a file's name/);
  expect(() => makeFolder("--record", file)).toThrow(/--record: .* a file is in the way/);
  expect(readdirSync(folder).sort()).toEqual(["a.html", "link.html"]);
});
