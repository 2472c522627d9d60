import { type Grid, setLight } from "earshot";
import type { Switch } from "../state.js";

export function isOn(grid: Grid, { lights }: Switch): boolean {
  return grid.lights.some(({ id, on }) => on && lights.includes(id));
}

export function flip(grid: Grid, lightSwitch: Switch): void {
  const on = !isOn(grid, lightSwitch);
  for (const id of lightSwitch.lights) setLight(grid, id, { on });
}
