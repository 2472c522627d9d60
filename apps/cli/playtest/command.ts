import { type Command, Option } from "commander";
import { PLAYTEST_OPTIONS } from "earshot/playtest";
import { claimOutput } from "../claim-output.js";
import { declaredFlag, repeatedFlag } from "../flags.js";
import type { Registry } from "../game-source.js";
import type { PlaytestFlags } from "./request.js";
import { addRunFlags, requestFor } from "./run-command.js";
import { runPlaytest } from "./run-playtest.js";

export function addPlaytestCommand(program: Command, registry: Registry): void {
  const command = program
    .command("playtest")
    .description("Have a bot play many runs with no screen, and sum them up.");
  addRunFlags(command, registry, [
    declaredFlag("--runs", PLAYTEST_OPTIONS.runs),
    new Option(
      "--sweep <key=a,b,c>",
      "Play the same seeds at each value. Repeat it for every combination.",
    ).argParser(repeatedFlag),
    new Option("--json", "Print every run and the summary as JSON."),
    new Option("--report <file>", "Write a page of charts, maps and odd runs."),
    new Option("--record <folder>", "Save a recording of every run."),
  ]).action(async (word: string, flags: PlaytestFlags) => {
    const print = claimOutput();
    await runPlaytest(await requestFor("playtest", registry, word, flags), print);
  });
}
