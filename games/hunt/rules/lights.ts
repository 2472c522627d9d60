import { type Grid, type Point, setLight } from "earshot";

export interface Switch {
  readonly position: Point;
  /** Their ids. */
  readonly lights: readonly string[];
}

export function isOn(grid: Grid, { lights }: Switch): boolean {
  return grid.lights.some(({ id, on }) => on && lights.includes(id));
}

export function flip(grid: Grid, lightSwitch: Switch): void {
  const on = !isOn(grid, lightSwitch);
  for (const id of lightSwitch.lights) setLight(grid, id, { on });
}
