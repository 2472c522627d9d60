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
import { InputError, quote, refuse } from "../../core/input-error.js";
import { copyData } from "../../core/plain-data.js";
import { copyPoint } from "../../core/point.js";
import { checkNeeds } from "../../decide/scripts/needs.js";
import { PARTY, usualActivities } from "./party.js";
import {
  type CrisisResponse,
  isConversation,
  type Pastime,
  type Place,
  type Programme,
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
  const programme = { places, needs, activities, responses };
  checkScripts(programme);
  return copyData(programme, "The crowd");
}

function checkPlaces(places: readonly Place[]): void {
  checkList("places", places);
  places.forEach((place, i) => {
    checkObject(`places[${i}]`, place);
    checkFields(`field of places[${i}]`, place, ["kind", "position", "capacity"]);
    const { kind, position, capacity = 1 } = place;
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
  for (const activity of activities) checkScript("activity", activity, ["weight", "satisfies"]);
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
