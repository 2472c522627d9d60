// What the saved state of bystanders must be, to go on under a programme.
import { isSameData } from "../../core/plain-data.js";
import { fitsShape, orAbsent, orNull, passing, wholeBetween } from "../../core/shape.js";
import { isBlocked } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { KindShapes } from "../../world/index.js";
import type { Programme, Shift } from "./programme.js";
import { checkRoutine } from "./read-programme.js";
import type { BystanderMemory, Seat, Venue } from "./state.js";

export function bystanderShapes(
  programme: Programme,
  traits: Venue["traits"],
): KindShapes<BystanderMemory, Venue> {
  const { places } = programme;
  const seatCount = places.reduce((sum, { capacity = 1 }) => sum + capacity, 0);
  const inAnyOrder = (names: readonly string[]) => {
    return (saved: readonly string[]): boolean => isSameData(saved.toSorted(), names.toSorted());
  };
  const seat = { place: wholeBetween(0, places.length - 1), position: "point" };
  const [text, point] = [orNull("text"), orNull("point")];
  return {
    memory: {
      temperament: "text",
      needs: { "*": "number" },
      shunned: [{ place: "count", until: "number" }],
      activity: text,
      seats: ["count"],
      isHurried: "flag",
      about: text,
      isWilling: "flag",
      isLeading: "flag",
      goal: point,
      focus: point,
      headway: { from: "point", since: "number", lastAt: "time" },
      saying: text,
      animation: text,
      cause: text,
      routine: orNull([{ from: "number", do: orAbsent("text") }]),
      shift: orNull("count"),
      movesOnAt: orNull("number"),
      hasMovedOn: "flag",
      isDealt: "flag",
      scare: orNull({ kind: "text", position: "point", time: "number" }),
      hazards: [{ id: "text", isEvidence: "flag", position: "point", seenAt: "number" }],
      detour: orNull({ goal: "point", corners: ["point"] }),
      toldAt: "time",
    },
    common: {
      programme: (saved) => isSameData(saved, programme),
      traits: { temperaments: inAnyOrder(traits.temperaments), needs: inAnyOrder(traits.needs) },
      seats: (seats: readonly Seat[]) => seats.length === seatCount && [seat],
      dealt: [{ seat: wholeBetween(0, seatCount - 1), owner: "text" }],
    },
    canResume: ({ temperament, needs, seats, about, routine, shift }, heeded) =>
      (routine === null ||
        fitsShape(
          routine,
          passing((own: Shift[]) => checkRoutine("", own, programme.activities)),
        )) &&
      (shift === null || shift < (routine ?? programme.routine ?? []).length) &&
      traits.temperaments.includes(temperament) &&
      traits.needs.every((need) => Object.hasOwn(needs, need)) &&
      seats.every((index) => index < seatCount) &&
      (about === null || heeded.includes(about)),
    suitsLevel: ({ seats }, grid) =>
      seats.every(({ position }) => !isBlocked(grid, position) && !doorAt(grid, position)),
  };
}
