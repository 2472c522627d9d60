import { readSave, writeSave } from "earshot";
import { recordRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { SPOILT } from "../playtest/drift.js";
import { race } from "../playtest/race.js";
import { raceWith } from "./own-game.js";
import { run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const { recording } = recordRun(race, { settings: { length: 50 } });
const replay = (text, game = raceWith()) =>
  run(TOY, ["replay", "run.json", "--game", "./game.mjs"], {
    cwd: temporaryFolder({ "run.json": text, "game.mjs": game }),
  });

test("the same game exits with 0, and one that has changed with 1 and the tick", async () => {
  expect(await replay(recording)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/the same on all 50 ticks \(won\)/),
  });
  const stumbles = raceWith().replace(
    "...race,",
    "...race, step: (world) => race.step(world, { run: world.tick !== 29 }),",
  );
  expect(await replay(recording, stumbles)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/first at tick 30 of 50, 0.50 s in/),
  });
});

test("a recording's own words reach the terminal as text", async () => {
  const format = { name: "earshot-recording", version: 1 };
  const { stdout } = await replay(writeSave(format, { ...readSave(format, recording), outcome: "\x1b[2J" }));
  expect(stdout).toContain("ticks (\\u001b[2J)");
});

test.each(SPOILT)(
  "a file that is %s exits with 2, and one line that names it and the cause",
  async (_, spoil, cause) => {
    const { status, stdout, stderr } = await replay(spoil(recording));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^.*run\.json: .*\n$/);
    expect(stderr).toMatch(cause);
  },
);
