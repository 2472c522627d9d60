import { createSquad, type Squad, type SquadEvent, type SquadInput, stepSquad } from "earshot";
import { parseLevel } from "earshot/levels";

export { createSquad };

export const { grid } = parseLevel(`
  ##################
  #......H.#,,,,,,,#
  #........D,,,,L,,#
  #........#,,,,,,,#
  ##################

  H: hiding place id=locker
  D: door id=vault key=brass shouldBe=closed
  L: light id=lamp
`);
export const ann = { position: { x: 2.5, y: 2.5 }, facing: 0 };

export function play(squad: Squad, seconds: number, input: SquadInput = {}): SquadEvent[] {
  return Array.from({ length: seconds * 60 }, () => stepSquad(squad, 1 / 60, input)).flat();
}
