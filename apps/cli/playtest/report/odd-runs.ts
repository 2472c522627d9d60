import type { Run } from "earshot/playtest";
import { levelFlags } from "../../choose-level.js";
import { EXAMPLES, type Findings } from "../findings.js";
import type { Request, RunFlags, RunPlan } from "../request.js";
import { assignmentsOf, time } from "../wording.js";
import { type Html, html } from "./html.js";

type Identity = Pick<Run, "seed" | "settings">;

const ENDINGS = { won: "won", lost: "lost", timeout: "timed out" };

export function renderOddRuns(request: Request, { shortest, longest, stuck, failures }: Findings): Html[] {
  const entry = (label: string, run: Identity, story: string) =>
    html`<li><b>${label}</b> seed ${run.seed}: ${story}<code>${commandFor(request, run)}</code></li>`;
  const played = (label: string, run: Run | undefined) =>
    run ? [entry(label, run, `${ENDINGS[run.outcome]} after ${time(run.seconds)}`)] : [];
  const failed = (label: string, wanted: string) =>
    failures
      .filter(({ kind }) => kind === wanted)
      .slice(0, EXAMPLES)
      .map((failure) => entry(label, failure, failure.message));
  return [
    ...played("Shortest", shortest),
    ...played("Longest", longest),
    ...stuck.flatMap((run) => played("Stuck", run)),
    ...failed("Hung", "hang"),
    ...failed("Crashed", "crash"),
  ];
}

/** Has the same bot play the same run in the playground. */
export function commandFor(
  { word, game, plan, flags }: Request<RunFlags, RunPlan>,
  { seed, settings }: Identity,
): string {
  const changed = Object.keys(game.options).filter((name) => settings[name] !== game.options[name].default);
  const given: [flag: string, values?: string | readonly string[]][] = [
    ...levelFlags().map((option): [string, string] => [
      option.long!,
      Reflect.get(flags, option.attributeName()),
    ]),
    ["--seed", String(seed)],
    ["--bot", plan.bot],
    ["--set", assignmentsOf(settings, changed)],
  ];
  const words = given.flatMap(([flag, values = []]) =>
    [values].flat().flatMap((value) => [flag, String(value)]),
  );
  return ["earshot", "play", word, ...words].map(quoteForShell).join(" ");
}

/** For a POSIX shell, in which nothing is special between single quotes. */
function quoteForShell(word: string): string {
  return /^[\w./-][\w./=:,+-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
