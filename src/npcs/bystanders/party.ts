import { type Pastime, type Place, placesIn, type Programme } from "./programme.js";

/**
 * The default `needs`, `activities` and `responses` of bystanders. Spread them into your own lists to extend them.
 *
 * The needs are `thirst`, `curiosity` and `company`. The activities are `drink` (at a `"bar"`), `admire` (at `"art"`),
 * `chat`, `stroll` and `warn`. Alert bystanders stop `chat` and `admire`, and pass on their news in `warn`.
 *
 * | Response | About | Does | Weights: bold, skittish, meek |
 * | --- | --- | --- | --- |
 * | `call` | `reported` | Calls "Thief!" | 8, 2, 1 |
 * | `accuse` | `suspect` | Calls for security | 8, 2, 1 |
 * | `flee` | `reported`, `suspect` | Runs away | 1, 8, 2 |
 * | `cower` | `reported`, `suspect` | Stays where it is | 1, 1, 8 |
 * | `scream` | `feared` | Calls, then flees to a `"safe"` place | 4, 16, 4 |
 * | `shriek` | `body` | Calls, then flees | 4, 16, 4 |
 * | `run` | `feared`, `danger` | Flees | 1, 4, 1 |
 * | `hide` | `feared`, `danger` | Hides | 1, 1, 24 |
 * | `report attacker` | `feared` | Tells a guard, then flees | 24, 1, 1 |
 * | `report body` | `body` | Tells a guard, then flees | 24, 1, 1 |
 * | `report shots` | `gunshot` | Tells a guard, then flees | 12, 1, 1 |
 */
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
      mood: "calm",
      satisfies: { curiosity: 0.7 },
      lines: [
        { walkTo: "art" },
        { animate: "gaze", seconds: 4 },
        { say: ["Such brushwork.", "Is it upside down?", "I nearly bought this."] },
      ],
    },
    {
      name: "chat",
      mood: "calm",
      satisfies: { company: 1 },
      lines: [
        { walkTo: "partner" },
        { say: ["Have you heard?", "What a crush!", "It has been ages."], seconds: 2.5 },
        { say: ["Do go on.", "You don't say!", "Quite."], by: "partner", seconds: 2.5 },
        { animate: "laugh", seconds: 1.5 },
      ],
    },
    { name: "stroll", lines: [{ walkTo: "anywhere" }] },
    {
      name: "warn",
      mood: "alert",
      satisfies: { company: 1 },
      lines: [
        { walkTo: "partner" },
        { say: ["Something is wrong.", "Be careful.", "It isn't safe here."], seconds: 2.5 },
        { say: ["I'll keep my eyes open.", "Who else knows?"], by: "partner", seconds: 2.5 },
      ],
    },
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
      about: ["reported", "suspect"],
      weights: { bold: 1, skittish: 8, meek: 2 },
      lines: [{ walkTo: "away" }, { animate: "pant", seconds: 3 }],
    },
    {
      name: "cower",
      about: ["reported", "suspect"],
      weights: { bold: 1, skittish: 1, meek: 8 },
      lines: [{ animate: "cower", seconds: 4 }],
    },
    {
      name: "scream",
      about: ["feared"],
      calls: true,
      weights: { bold: 4, skittish: 16, meek: 4 },
      lines: [{ say: ["Help!", "Run!"], seconds: 0.4 }, { fleeTo: "safe" }],
    },
    {
      name: "run",
      about: ["feared", "danger"],
      weights: { bold: 1, skittish: 4, meek: 1 },
      lines: [{ fleeTo: "safe" }],
    },
    {
      name: "hide",
      about: ["feared", "danger"],
      weights: { bold: 1, skittish: 1, meek: 24 },
      lines: [{ hide: true }],
    },
    {
      name: "report attacker",
      about: ["feared"],
      weights: { bold: 24, skittish: 1, meek: 1 },
      lines: [{ tellGuard: ["Help! Back there!", "We're under attack!"] }, { fleeTo: "safe" }],
    },
    {
      name: "shriek",
      about: ["body"],
      calls: true,
      weights: { bold: 4, skittish: 16, meek: 4 },
      lines: [{ say: ["Somebody's dead!", "Help! A body!"], seconds: 1 }, { fleeTo: "safe" }],
    },
    {
      name: "report body",
      about: ["body"],
      weights: { bold: 24, skittish: 1, meek: 1 },
      lines: [{ tellGuard: ["There's a body back there!", "Somebody's been killed!"] }, { fleeTo: "safe" }],
    },
    {
      name: "report shots",
      about: ["gunshot"],
      weights: { bold: 12, skittish: 1, meek: 1 },
      lines: [{ tellGuard: ["Somebody's shooting!", "Shots, back there!"] }, { fleeTo: "safe" }],
    },
    {
      name: "accuse",
      about: ["suspect"],
      calls: true,
      weights: { bold: 8, skittish: 2, meek: 1 },
      lines: [{ say: ["Stay back!", "Security! Over here!"] }, { animate: "point", seconds: 2 }],
    },
  ],
};

/**
 * The default activities for a routine: `work` at a `"desk"`, `eat` at a `"table"` and `sleep` at a `"bunk"`.
 *
 * Each plays the animation of the same name. Each has a weight of 0, so bystanders never choose it in their free time.
 * If you give your own `activities`, add these to the list to keep them.
 */
export const WORKDAY: readonly Pastime[] = [
  { name: "work", weight: 0, lines: [{ walkTo: "desk" }, { animate: "work", seconds: 15 }] },
  { name: "eat", weight: 0, lines: [{ walkTo: "table" }, { animate: "eat", seconds: 10 }] },
  { name: "sleep", weight: 0, lines: [{ walkTo: "bunk" }, { animate: "sleep", seconds: 30 }] },
];

/** The party's activities and the workday's, less those that have nowhere to happen, and satisfying only the needs that there are. */
export function usualActivities(places: readonly Place[], needs: Programme["needs"]): Pastime[] {
  const exists = (kind: string): boolean => places.some((place) => place.kind === kind);
  return [...PARTY.activities, ...WORKDAY]
    .filter((activity) => placesIn(activity).every(exists))
    .map((activity) => {
      const satisfied = Object.entries(activity.satisfies ?? {});
      return {
        ...activity,
        satisfies: Object.fromEntries(satisfied.filter(([need]) => Object.hasOwn(needs, need))),
      };
    });
}
