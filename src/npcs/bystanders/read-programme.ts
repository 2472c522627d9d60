import {
  checkChoice,
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkPoint,
  checkText,
  checkTexts,
  checkWholeNumber,
} from "../../core/checks.js";
import { InputError, quote, refuse, refuseUnknown, within } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { copyPoint } from "../../core/point.js";
import { checkNeeds } from "../../decide/scripts/needs.js";
import { PARTY, usualActivities, WORKDAY } from "./party.js";
import {
  type CrisisResponse,
  isConversation,
  type Pastime,
  type Place,
  placesIn,
  type Programme,
  type Shift,
  WAYS,
} from "./programme.js";

const MOST_CAPACITY = 100;

/** Checks what a user gave, fills in the rest from the party, and keeps a copy. */
export function readProgramme(spec: Partial<Programme>): Programme {
  const { places: given = [], needs = PARTY.needs, responses = PARTY.responses } = spec;
  checkPlaces(given);
  const places = given.map((place) => ({ ...place, position: copyPoint(place.position) }));
  checkNeeds(needs);
  const { activities = usualActivities(places, needs) } = spec;
  const { routine, ownPlaces, dangers } = spec;
  const programme = { places, needs, activities, responses };
  checkScripts(programme);
  if (routine !== undefined) checkRoutine("routine", routine, activities);
  if (ownPlaces !== undefined) checkOwnPlaces(ownPlaces, places);
  if (dangers !== undefined) checkTexts("dangers", dangers);
  const extras = {
    ...(routine && { routine }),
    ...(ownPlaces && { ownPlaces }),
    ...(dangers && { dangers }),
  };
  return copyData({ ...programme, ...extras }, "The crowd");
}

export function checkRoutine(name: string, routine: readonly Shift[], activities: readonly Pastime[]): void {
  checkList(name, routine);
  const names = activities.map((activity) => activity.name);
  routine.forEach((shift, i) => {
    const place = `${name}[${i}]`;
    checkObject(place, shift);
    checkFields(`field of ${place}`, shift, ["from", "do", "breaks"]);
    const { from, do: duty, breaks = false } = shift;
    checkNumber(`${place}.from`, from, 0, 24);
    if (routine.slice(0, i).some((other) => other.from % 24 === from % 24))
      throw new InputError(
        `${place} begins at hour ${from}, as an earlier one does. Give each its own hour.`,
      );
    if (duty !== undefined) checkText(`${place}.do`, duty);
    if (typeof breaks !== "boolean") checkTexts(`${place}.breaks`, breaks);
    for (const wanted of [duty ?? [], typeof breaks === "boolean" ? [] : breaks].flat())
      if (!names.includes(wanted)) within(place, () => refuseActivity(wanted, names));
  });
}

function refuseActivity(name: string, known: readonly string[]): never {
  const usual = WORKDAY.find((activity) => activity.name === name);
  if (!usual) return refuseUnknown("activity", name, known);
  throw new InputError(
    `There is no activity ${quote(name)}. The usual one needs a place of the kind ${quote(placesIn(usual)[0])}, ` +
      "and if you give activities, add WORKDAY to them.",
  );
}

function checkOwnPlaces(ownPlaces: readonly string[], places: readonly Place[]): void {
  checkTexts("ownPlaces", ownPlaces);
  const kinds = [...new Set(places.map(({ kind }) => kind))];
  for (const kind of ownPlaces)
    if (!kinds.includes(kind)) refuseUnknown("kind of place in ownPlaces:", kind, kinds);
}

function checkPlaces(places: readonly Place[]): void {
  checkList("places", places);
  places.forEach((place, i) => {
    checkObject(`places[${i}]`, place);
    checkFields(`field of places[${i}]`, place, ["kind", "position", "capacity", "owner"]);
    const { kind, position, capacity = 1, owner } = place;
    if (owner !== undefined) checkText(`places[${i}].owner`, owner);
    checkText(`places[${i}].kind`, kind);
    if (WAYS.includes(kind))
      refuse(`places[${i}].kind`, `none of ${WAYS.join(", ")}, which walkTo keeps for itself`, kind);
    checkPoint(`places[${i}].position`, position);
    checkWholeNumber(`places[${i}].capacity`, capacity, 1, MOST_CAPACITY);
  });
}

/** The lines themselves are checked as they are turned into behaviour. */
function checkScripts({ activities, responses }: Programme): void {
  checkList("activities", activities);
  for (const activity of activities) {
    checkScript("activity", activity, ["weight", "satisfies", "mood"]);
    const { name, mood = "calm", weight = 1 } = activity;
    checkChoice(`The mood of activity ${quote(name)}`, mood, ["calm", "alert"]);
    checkNumber(`The weight of activity ${quote(name)}`, weight, 0);
  }
  checkList("responses", responses);
  if (responses.length === 0)
    throw new InputError("responses needs at least one. Leave it out for the usual ones.");
  for (const response of responses) {
    checkScript("response", response, ["weights", "calls", "about"]);
    const { name, weights, calls = false, about = [] } = response;
    checkTexts(`"about" of response ${quote(name)}`, about);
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

function checkScript(what: string, script: Pastime | CrisisResponse, fields: readonly string[]): void {
  checkObject(`Each ${what}`, script);
  checkText(`The name of each ${what}`, script.name);
  const place = `${what} ${quote(script.name)}`;
  checkFields(`field of ${place}`, script, ["name", "lines", ...fields]);
  checkList(`The lines of ${place}`, script.lines);
  script.lines.forEach((line, i) => checkObject(`Line ${i + 1} of ${place}`, line));
}
