import type { Summary } from "earshot/playtest";
import { announce } from "../announce.js";
import { chooseGames } from "../choose-games.js";
import type { Flags } from "../flags.js";
import { measurePlaytest } from "../playtest/measure.js";
import { type Trial, TRIALS } from "./trials.js";

/** Shares of runs won. */
const SKILLED = { least: 0.25, most: 0.9 };

/** Prints each bot's wins in each built-in level, and says whether all are fair. Harmless wins have no target. */
export function benchFairness({ count = 100, seed = 1, game }: Flags): boolean {
  const names = chooseGames(game).map(({ name }) => name);
  const trials = TRIALS.filter((trial) => names.includes(trial.game));
  const verdicts = trials.map((trial) => isFair(trial, `--runs ${count} --seed ${seed} --json`));
  return verdicts.length > 0 && verdicts.every(Boolean);
}

function isFair({ game, level, foil, states = [], metrics = [] }: Trial, flags: string): boolean {
  const subject = level ? `${game} --level ${level}` : game;
  const play = (how: string): Summary =>
    (JSON.parse(measurePlaytest(`${subject} ${flags} ${how}`).printed) as { summary: Summary }).summary;
  const [idle, skilled, harmless] = ["--bot idle", "--bot skilled", "--set harmless=true"].map(play);
  const foiled = foil ? play(`--bot ${foil}`) : null;

  const holds =
    idle.won === 0 &&
    skilled.winRate >= SKILLED.least &&
    skilled.winRate <= SKILLED.most &&
    (foiled === null || foiled.won < skilled.won / 2) &&
    states.every((state) => skilled.states[state] > 0) &&
    metrics.every((metric) => skilled.metrics[metric] > 0);
  const wins = `idle ${idle.won}, skilled ${skilled.won}, harmless ${harmless.won}`;
  return announce([[`${subject}: ${wins}${foiled ? `, ${foil} ${foiled.won}` : ""}`, holds]]);
}
