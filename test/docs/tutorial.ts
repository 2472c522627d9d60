import { createSquad, type SquadInput, stepSquad } from "earshot";
import { parseLevel } from "earshot/levels";

export const { grid } = parseLevel(`
  ####################
  #.........#........#
  #..................#
  #.........#....#...#
  #.........#....#...#
  ####################
`);
export const squad = createSquad(grid, { seed: 1, guards: [{ position: { x: 1.5, y: 2.5 }, facing: 0 }] });

export function play(seconds: number, input: SquadInput = {}): string {
  const events = [];
  for (let frame = 0; frame < seconds * 60; frame++) events.push(...stepSquad(squad, 1 / 60, input));
  return events.flatMap((event) => (event.type === "bark" ? [] : event.type)).join(", ");
}
