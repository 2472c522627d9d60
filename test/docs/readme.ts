import type { Point } from "earshot";

process.chdir("test/docs/fixtures");

export const dt = 1;
export const sprite = { x: 136, y: 152 };
export const bottle = { x: 40, y: 136 };

export function draw(position: Point, facing: number, state: string): void {
  console.log(position, facing, state);
}
