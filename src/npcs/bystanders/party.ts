import { type Pastime, type Place, placesIn, type Programme } from "./programme.js";

/** What a crowd does unless it is told otherwise. */
export const PARTY: Omit<Programme, "places"> = {
  needs: { thirst: { seconds: 150 }, curiosity: { seconds: 180 }, company: { seconds: 90 } },
  activities: [
    {
      name: "drink",
      satisfies: { thirst: 1 },
      lines: [{ walkTo: "bar" }, { animate: "drink", seconds: 4 }],
    },
    {
      name: "admire",
      satisfies: { curiosity: 0.7 },
      lines: [
        { walkTo: "art" },
        { animate: "gaze", seconds: 4 },
        { say: ["Such brushwork.", "Is it upside down?", "I nearly bought this."] },
      ],
    },
    {
      name: "chat",
      satisfies: { company: 1 },
      lines: [
        { walkTo: "partner" },
        { say: ["Have you heard?", "What a crush!", "It has been ages."], seconds: 2.5 },
        { say: ["Do go on.", "You don't say!", "Quite."], by: "partner", seconds: 2.5 },
        { animate: "laugh", seconds: 1.5 },
      ],
    },
    { name: "stroll", lines: [{ walkTo: "anywhere" }] },
  ],
  responses: [
    {
      name: "call",
      about: ["reported"],
      calls: true,
      weights: { bold: 8, skittish: 2, meek: 1 },
      lines: [{ say: ["Thief!", "Security!"] }, { animate: "point", seconds: 2 }],
    },
    {
      name: "flee",
      about: ["reported"],
      weights: { bold: 1, skittish: 8, meek: 2 },
      lines: [{ walkTo: "away" }, { animate: "pant", seconds: 3 }],
    },
    {
      name: "cower",
      about: ["reported"],
      weights: { bold: 1, skittish: 1, meek: 8 },
      lines: [{ animate: "cower", seconds: 4 }],
    },
    {
      name: "scream",
      about: ["feared"],
      calls: true,
      weights: { bold: 16, skittish: 8, meek: 8 },
      lines: [{ say: ["Help!", "Run!"], seconds: 0.4 }, { walkTo: "away" }],
    },
    {
      name: "run",
      about: ["feared"],
      weights: { bold: 1, skittish: 1, meek: 1 },
      lines: [{ walkTo: "away" }],
    },
  ],
};

/** The party's activities, less those that have nowhere to happen, and satisfying only the needs that there are. */
export function usualActivities(places: readonly Place[], needs: Programme["needs"]): Pastime[] {
  const exists = (kind: string): boolean => places.some((place) => place.kind === kind);
  return PARTY.activities
    .filter((activity) => placesIn(activity).every(exists))
    .map((activity) => {
      const satisfied = Object.entries(activity.satisfies ?? {});
      return {
        ...activity,
        satisfies: Object.fromEntries(satisfied.filter(([need]) => Object.hasOwn(needs, need))),
      };
    });
}
