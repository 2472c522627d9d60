// What the guests do, as data: the library's party, with dancing, a buffet, and somebody to run to.
import { type CrisisResponse, PARTY, type Pastime, type Place, type Programme } from "earshot";

const DANCE: Pastime = {
  name: "dance",
  mood: "calm",
  satisfies: { merriment: 1 },
  lines: [{ walkTo: "dance" }, { animate: "dance", seconds: 12 }],
};

const NIBBLE: Pastime = {
  name: "nibble",
  mood: "calm",
  satisfies: { hunger: 1 },
  lines: [
    { walkTo: "buffet" },
    { animate: "eat", seconds: 4 },
    { say: ["Is that lobster?", "Just one more.", "I shouldn't, but…"] },
  ],
};

/** The second call is made beside a guard's post, so it reaches guards who were too far off for the first. */
const FETCH_SECURITY: CrisisResponse = {
  name: "fetch security",
  calls: true,
  weights: { bold: 16, skittish: 1 },
  lines: [
    { say: "I'll fetch security!", seconds: 0.8 },
    { walkTo: "security" },
    { say: "A thief! Back there!" },
    { animate: "point", seconds: 1.5 },
  ],
};

/** At the usual pulls, guests throng the buffet and the dance floor, and too few are at the paintings, where they see the jewels. */
const NEEDS = {
  ...PARTY.needs,
  curiosity: { ...PARTY.needs.curiosity, pull: 16 },
  merriment: { seconds: 240, pull: 7 },
  hunger: { seconds: 300, pull: 5 },
};

/** Whatever needs a kind of place that the level lacks is left out. */
export function programmeFor(places: readonly Place[]): Programme {
  const known = new Set(["partner", "anywhere", "away", ...places.map(({ kind }) => kind)]);
  const isPossible = ({ lines }: Pastime | CrisisResponse): boolean =>
    lines.every((line) => !("walkTo" in line) || known.has(line.walkTo));
  return {
    places,
    needs: NEEDS,
    activities: [...PARTY.activities, DANCE, NIBBLE].filter(isPossible),
    responses: [...PARTY.responses, FETCH_SECURITY].filter(isPossible),
  };
}
