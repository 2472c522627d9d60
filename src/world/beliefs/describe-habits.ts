// What agents have learnt of their targets, in a designer's words.
import { isFavoured } from "../../believe/habits/favourites.js";
import { type Habits, USUAL_HABITS } from "../../believe/habits/habits.js";
import { findById } from "../../core/checks.js";
import { thingName, type TraceNote } from "../../core/trace.js";
import { zonesOf } from "../../space/zones/zones.js";
import type { Context } from "../context.js";
import { expectedHabits, learntOf } from "./learning.js";

/** A habit is worth telling once it has moved this share of the way from the usual one towards always or never. */
const NOTABLE = 0.15;

/** Each habit, with what the target is expected to do if it is stronger than usual, and if it is weaker. */
const WORDS: readonly (readonly [of: (habits: Habits) => number, more: string, less?: string])[] = [
  [({ hidingPlaces }) => hidingPlaces, "use hiding places"],
  [({ types }) => types.evader, "keep moving away"],
  [({ types }) => types.wanderer, "wander about"],
  [({ types }) => types.hider, "hide and keep still"],
  [({ corners }) => corners, "pick a spot that is hard to see", "stop in plain view"],
];

/**
 * For each target, a note with the mixture of types, and then one for each notable habit. Only the first habit of a
 * target that is being hunted is given as a reason for what the agent does.
 */
export function describeHabits({ engine, knowledge }: Context): TraceNote[] {
  return knowledge.habits.flatMap((learnt) => {
    const { target, faction, hunts } = learnt;
    const expected = expectedHabits(engine, knowledge, target, faction);
    const hunt = knowledge.tracks.find(
      (track) => track.isHunted && learntOf(knowledge, track.target, track.faction) === learnt,
    );
    const zoneName = (id: string): string => zonesOf(engine.grid).find((zone) => zone.id === id)!.name;
    const hidingPlaceName = (id: string): string =>
      thingName(id, "hiding place", findById("hiding place", engine.grid.hidingPlaces, id).position);
    const [places, zones] = [expected.favouriteHidingPlaces, expected.favouriteZones].map((all) =>
      all.filter(isFavoured),
    );
    const habits = [
      ...places.map(({ id, finds }) => ({ deed: `hide in ${hidingPlaceName(id)}`, values: { finds } })),
      ...notableHabits(expected),
      ...zones.map(({ id, finds }) => ({ deed: `make for ${zoneName(id)}`, values: { finds } })),
    ];
    const note = { stage: "believed", part: "habits" } as const;
    return [
      { ...note, label: target, values: { hunts, ...expected.types } },
      ...habits.map(({ deed, values }, i) => {
        const label = `expects ${target} to ${deed}`;
        return {
          ...note,
          label,
          values,
          ...(hunt && i === 0 && { says: label, about: hunt.target ?? "somebody" }),
        };
      }),
    ];
  });
}

function notableHabits(expected: Habits): { deed: string; values: TraceNote["values"] }[] {
  return WORDS.flatMap(([of, more, less]) => {
    const [share, usual] = [of(expected), of(USUAL_HABITS)];
    const [deed, room] = share > usual ? [more, 1 - usual] : [less, usual];
    return deed && Math.abs(share - usual) >= NOTABLE * room ? { deed, values: { share, usual } } : [];
  });
}
