// What a crowd does, as data: where there is to go, what its members want, and what they do at ease and in a crisis.
import {
  checkChoice,
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkWholeNumber,
} from "../../core/checks.js";
import { InputError, quote, refuse, refuseUnknown } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import type { Need } from "../../decide/scripts/repertoire.js";
import type { Grid } from "../../space/grid.js";
import { checkOnMap } from "../movement/placing.js";

/** Somewhere to go. It may be in a wall, as a painting is, or on a table. */
export interface Place {
  /** What a line's `walkTo` calls it. Any number of places may share a kind. */
  readonly kind: string;
  readonly position: Point;
  /** How many may be there, or on their way, at once. By default, 1. */
  readonly capacity?: number;
}

/** How long a line lasts: so many seconds, or until the game calls `endLine`. */
type Length = { readonly seconds?: number; readonly untilReported?: boolean };

export type BystanderLine =
  /** To a kind of place, or to "partner", "anywhere" or, from the thief, "away". */
  | { readonly walkTo: string }
  /** Of several sayings, one is drawn. */
  | ({ readonly say: string | readonly string[]; readonly by?: "partner" } & Length)
  | ({ readonly animate: string; readonly by?: "partner" } & Length);

export interface Pastime {
  readonly name: string;
  /** If any names the partner, this is a conversation, and takes a second willing bystander. */
  readonly lines: readonly BystanderLine[];
  /** Its weight when no need calls for it. By default, 1. */
  readonly weight?: number;
  /** By need, how much finishing it takes off. */
  readonly satisfies?: Readonly<Record<string, number>>;
}

export interface CrisisResponse {
  readonly name: string;
  readonly lines: readonly BystanderLine[];
  /** By temperament. One that is left out never chooses it. */
  readonly weights: Readonly<Record<string, number>>;
  /** Whether what it says is a call for help, which it makes only if it knows of none on the way. */
  readonly calls?: boolean;
}

export interface Programme {
  readonly places: readonly Place[];
  readonly needs: Readonly<Record<string, Need>>;
  readonly activities: readonly Pastime[];
  readonly responses: readonly CrisisResponse[];
}

/** What `walkTo` may name besides a kind of place. */
export const WAYS = ["partner", "anywhere", "away"];
const MOST_CAPACITY = 100;

/** The kinds of place that a script goes to, once each. */
export function placesIn({ lines }: Pastime | CrisisResponse): string[] {
  const kinds = lines.flatMap((line) =>
    "walkTo" in line && !WAYS.includes(line.walkTo) ? [line.walkTo] : [],
  );
  return [...new Set(kinds)];
}

export function isConversation({ lines }: Pastime | CrisisResponse): boolean {
  return lines.some((line) => ("walkTo" in line ? line.walkTo : line.by) === "partner");
}

export function isCall(script: Pastime | CrisisResponse): boolean {
  return "calls" in script && script.calls === true;
}

export function temperamentsOf({ responses }: Programme): string[] {
  return [...new Set(responses.flatMap(({ weights }) => Object.keys(weights)))];
}

export function checkPlaces(grid: Grid, places: readonly Place[]): void {
  checkList("places", places);
  places.forEach((place, i) => {
    checkObject(`places[${i}]`, place);
    checkFields(`field of places[${i}]`, place, ["kind", "position", "capacity"]);
    const { kind, position, capacity = 1 } = place;
    checkText(`places[${i}].kind`, kind);
    if (WAYS.includes(kind))
      refuse(`places[${i}].kind`, `none of ${WAYS.join(", ")}, which walkTo keeps for itself`, kind);
    checkOnMap(grid, `places[${i}].position`, position);
    checkWholeNumber(`places[${i}].capacity`, capacity, 1, MOST_CAPACITY);
  });
}

/** The lines themselves, and the needs, are checked as they are turned into behaviour. */
export function checkScripts({ activities, responses }: Programme): void {
  checkList("activities", activities);
  for (const activity of activities) checkScript("activity", activity, ["weight", "satisfies"]);
  checkList("responses", responses);
  if (responses.length === 0)
    throw new InputError("responses needs at least one. Leave it out for the usual three.");
  for (const response of responses) {
    checkScript("response", response, ["weights", "calls"]);
    const { name, weights, calls = false } = response;
    checkObject(`The weights of response ${quote(name)}`, weights);
    if (Object.keys(weights).length === 0)
      refuse(`The weights of response ${quote(name)}`, "one temperament or more, as in { bold: 1 }", weights);
    for (const [temperament, weight] of Object.entries(weights))
      checkNumber(`The weight of response ${quote(name)} for ${quote(temperament)}`, weight, 0);
    checkChoice(`"calls" of response ${quote(name)}`, calls, [true, false]);
    if (isConversation(response))
      throw new InputError(`Response ${quote(name)} names a partner. Only an activity can.`);
    if (calls && !response.lines.some((line) => "say" in line))
      throw new InputError(`Response ${quote(name)} calls for help but says nothing. Give it a say line.`);
  }
}

export function checkTemperament(programme: Programme, temperament: string): void {
  const known = temperamentsOf(programme);
  if (!known.includes(temperament)) refuseUnknown("temperament", temperament, known);
}

function checkScript(what: string, script: Pastime | CrisisResponse, fields: readonly string[]): void {
  checkObject(`Each ${what}`, script);
  checkText(`The name of each ${what}`, script.name);
  const place = `${what} ${quote(script.name)}`;
  checkFields(`field of ${place}`, script, ["name", "lines", ...fields]);
  checkList(`The lines of ${place}`, script.lines);
  script.lines.forEach((line, i) => checkObject(`Line ${i + 1} of ${place}`, line));
}
