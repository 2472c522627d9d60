import type { Director, HouseChange, PlannedHouse } from "earshot";

/** What the house has done, in words. */
export function omenOf({ rooms }: PlannedHouse, change: HouseChange): string {
  const the = (id: string): string => `the ${rooms.find((room) => room.id === id)!.name}`;
  const [a, b] = change.rooms.map(the);
  switch (change.kind) {
    case "removed":
      return `There was never a door between ${a} and ${b}.${change.opened ? " Somewhere, another creaks open." : ""}`;
    case "reconnected":
      return `A door in ${the(change.from)} has always led to ${the(change.to)}.`;
    case "rotated":
      return `The doors of ${the(change.room)} have crept along its walls.`;
  }
}

/** Why another item is wanted after a death, or that the same one is. */
export function wishOf({ items, wanted }: Director, before: string | null): string {
  const [was, is] = [before, wanted].map((id) => items.find((item) => item.id === id)!.name);
  return wanted === before
    ? `The pentagram chose again, and still wants the ${is}.`
    : `Each death makes the pentagram choose again, favouring what lies far off. It now wants the ${is}, not the ${was}.`;
}
