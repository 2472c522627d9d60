// A place is the start of an error message: `manor.tmx, layer "Walls"` or `manor.txt, line 3, column 7`.
import { InputError } from "../../core/input-error.js";

export function refuseAt(place: string, problem: string): never {
  throw new InputError(`${place}: ${problem}`);
}

/** Takes indices, which count from 0, and gives what an editor shows. */
export function placeInText(file: string, line: number, column: number): string {
  return `${file}, line ${line + 1}, column ${column + 1}`;
}

/** What a library says went wrong, without the excerpt that some of them add. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n", 1)[0];
}
