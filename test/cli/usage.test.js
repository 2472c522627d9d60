import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { besideRace } from "./own-game.js";
import { EARSHOT, run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await run(EARSHOT, ["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("help lists every game's options, bots and levels", async () => {
  const { status, stdout } = await run(EARSHOT, ["playtest", "--help"]);
  const text = stdout.replace(/\s+/g, " ");
  expect(status).toBe(0);
  for (const { name, options, bots, levels = {} } of games) {
    for (const [key, { about }] of Object.entries(options)) expect(text).toContain(`${key} ${about}`);
    expect(text).toContain(`Bots of ${name}: ${Object.keys(bots).join(", ")}`);
    expect(text).toContain(`Levels of ${name}: ${Object.keys(levels).join(", ")}`);
  }
});

test("help on one game leaves out the others", async () => {
  const { stdout } = await run(TOY, ["playtest", "survey", "--help"]);
  expect(stdout).toMatch(/strict +Whether to crash. \(true or false; default: false\)/);
  expect(stdout).not.toContain("To the finish");
});

test("help on a user's module lists its options, and no other game's", async () => {
  const { stdout } = await run(TOY, ["playtest", "./game.mjs", "--help"], besideRace());
  expect(stdout).toContain("To the finish");
  expect(stdout).not.toContain("Whether to crash");
});

const EACH_LINE = fileURLToPath(new URL("each-line.js", import.meta.url));
const FILES = { "yard.txt": "###\n#.#\n###", "low.txt": "#..#", "broken.tmj": '{ "width": ' };

const MISTAKES = [
  ["", /Usage: earshot/],
  ["paly", /unknown command 'paly'.*Did you mean play\?/s],
  ["playtest", /missing required argument 'game'.*earshot playtest --help/s],
  ["playtest race 20", /too many arguments/],
  ["playtest race --rusn 5", /unknown option '--rusn'.*Did you mean --runs\?/s],
  ["playtest racee", /Unknown game "racee". Did you mean "race"\?/],
  ["playtest race --bot skiled", /Unknown bot "skiled". Did you mean "skilled"\?/],
  ["playtest race --runs 10x", /--runs must be a whole number from 1 to 1000000, but is "10x"/],
  ["playtest race --seed -1", /--seed must be a whole number from 0/],
  ["playtest race --set lenght=5", /--set: Unknown option "lenght". Did you mean "length"\?/],
  ["playtest race --set length=501", /--set: length must be a whole number from 0 to 500 cells/],
  ["playtest race --set length=", /--set: length must be/],
  ["playtest race --set length", /--set must be KEY=VALUE/],
  ["playtest race --sweep length=5,6 --set length=90", /length is both set and swept/],
  [
    "playtest race --report absent/a.html",
    /--report: Cannot write absent\/a.html: its folder does not exist/,
  ],
  ["playtest survey --level ./yard.txt --report yard.txt", /--report: Will not replace yard.txt/],
  ["playtest race --record runs --report runs", /--report: Cannot write runs: it is not a file's name/],
  ["playtest race --record . --report race-1.json", /race-1.json could be the name of a recording/],
  ["play race --bot skiled", /Unknown bot "skiled". Did you mean "skilled"\?/],
  ["playtest race --level low.txt", /race has no levels.*Leave out --level/],
  ["playtest survey --walls Walls", /--walls .* Add --level FILE/],
  ["playtest survey --level yard --name yard", /--name .* Add --level FILE/],
  ["playtest survey --level yarrd", /--level "yarrd" is neither a file nor .* Did you mean "yard"\?/],
  ["playtest survey --level ./low.txt", /^error: .\/low.txt: It is too low. Add a row.\n$/],
  ["play chess", /Unknown game "chess". Choose from: race, survey/],
  ["play low.txt", /"low.txt" is a file's name.* Put --level before it/],
  ["play --port 65536", /--port must be a whole number from 0 to 65535/],
  ["play survey --walls Walls", /--walls .* Add --level FILE/],
  ["play survey --level absent.tmx", /absent.tmx: There is no such file/],
  ["play survey --level broken.tmj", /broken.tmj.*JSON/],
];

test("each mistake exits 2 and says why, with no stack trace", async () => {
  const lines = MISTAKES.map(([line]) => line);
  const { stdout } = await run(EACH_LINE, lines, { cwd: temporaryFolder(FILES) });
  const results = JSON.parse(stdout).map((result, i) => [lines[i], result]);
  expect(results).toEqual(
    MISTAKES.map(([line, message]) => [
      line,
      { status: 2, stdout: "", stderr: expect.stringMatching(message) },
    ]),
  );
  expect(results.filter(([, { stderr }]) => /^\s+at /m.test(stderr))).toEqual([]);
});

test("a fault in a game is not passed off as bad input", async () => {
  const { status, stderr } = await run(
    TOY,
    "playtest survey --level yard --runs 1 --set strict=true".split(" "),
  );
  expect(stderr).toMatch(/TypeError: A fault in the game.\n\s+at /);
  expect(status).toBe(1);
});
