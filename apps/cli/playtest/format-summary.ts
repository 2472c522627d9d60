import type { Playtest } from "earshot/playtest";

/** How the playtest was asked for, as it was typed. */
interface Request {
  readonly bot: string;
  readonly level?: string;
  readonly set?: readonly string[];
}

type Row = readonly [label: string, text: string];

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const SECONDS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const AMOUNT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function formatSummary(playtest: Playtest, request: Request): string {
  const { won, lost, timeout, winRate, winInterval, seconds, states, metrics } = playtest.summary;
  const percent = (share: number) => PERCENT.format(share);
  const time = (length: number) => `${SECONDS.format(length)} s`;
  const overview: Row[] = [
    [
      "Win rate",
      `${percent(winRate)} (95% interval: ${percent(winInterval.low)} to ${percent(winInterval.high)})`,
    ],
    ["Outcomes", `${won} won, ${lost} lost, ${timeout} timed out`],
    [
      "Run length",
      `median ${time(seconds.median)}, mean ${time(seconds.mean)}, ${time(seconds.min)} to ${time(seconds.max)}`,
    ],
  ];
  const stateRows = Object.entries(states)
    .sort(([, a], [, b]) => b - a)
    .map(([name, share]): Row => [name, percent(share)]);
  const metricRows = Object.entries(metrics).map(([name, mean]): Row => [name, AMOUNT.format(mean)]);
  return [
    ...section(titleOf(playtest, request), overview),
    ...section("Share of the NPCs' time", stateRows),
    ...section("Mean of a run", metricRows),
  ].join("\n\n");
}

function titleOf({ game, runs }: Playtest, { bot, level, set = [] }: Request): string {
  const [first, last] = [runs[0].seed, runs[runs.length - 1].seed];
  const seeds = first === last ? `seed ${first}` : `seeds ${first} to ${last}`;
  return [level === undefined ? game : `${game} on ${level}`, `${bot} bot`, seeds, ...set].join(", ");
}

function section(title: string, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const width = Math.max(...rows.map(([label]) => label.length));
  return [[title, ...rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`)].join("\n")];
}
