import type { HouseChange, PlannedHouse } from "earshot";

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
