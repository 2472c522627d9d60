import { type Command, Option } from "commander";
import { TUNE_OPTIONS } from "earshot/playtest";
import { claimOutput } from "../claim-output.js";
import { declaredFlag, repeatedFlag } from "../flags.js";
import type { Registry } from "../game-source.js";
import { addRunFlags, requestFor } from "../playtest/run-command.js";
import { parseWinRate, type TuneFlags } from "./flags.js";
import { runTuning } from "./run-tuning.js";

export function addTuneCommand(program: Command, registry: Registry): void {
  const command = program
    .command("tune")
    .description("Find the settings at which a bot wins as often as you want.");
  addRunFlags(command, registry, [
    new Option(
      "--vary <key=low..high>",
      "An option to move, and its range. Repeat it to move several together.",
    )
      .argParser(repeatedFlag)
      .makeOptionMandatory(),
    new Option("--win-rate <rate>", "The chance of winning to find, as 0.5 or 50%. Repeat it for presets.")
      .argParser(parseWinRate)
      .makeOptionMandatory(),
    declaredFlag("--runs", TUNE_OPTIONS.runs),
    new Option("--json", "Print the results as JSON."),
    new Option("--report <file>", "Write a page with the curve and the results."),
  ]).action(async (word: string, flags: TuneFlags) => {
    const print = claimOutput();
    await runTuning(await requestFor("tune", registry, word, flags), print);
  });
}
