// How a playtest's figures are put, in the terminal and in the report alike.
import type { Options, Settings } from "earshot";
import type { Interval, Spread } from "earshot/playtest";

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const SECONDS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const AMOUNT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const percent = (share: number): string => PERCENT.format(share);
export const time = (seconds: number): string => `${SECONDS.format(seconds)} s`;
export const amount = (value: number): string => AMOUNT.format(value);
export const range = ({ low, high }: Interval): string => `${percent(low)} to ${percent(high)}`;

export function lengths({ min, median, mean, max }: Spread): string {
  return `median ${time(median)}, mean ${time(mean)}, ${time(min)} to ${time(max)}`;
}

/** As `--set` takes them. */
export function assignmentsOf(
  settings: Settings<Options>,
  names = Object.keys(settings) as readonly string[],
): string[] {
  return names.map((name) => `${name}=${settings[name]}`);
}
