import { type Grid, type Point, setLight } from "earshot";
import { toSeconds } from "../../clock.js";
import type { HuntState, World } from "../world.js";

export interface Switch {
  readonly position: Point;
  /** Their ids. */
  readonly lights: readonly string[];
}

/** A light that a guard has found wrong, and the tick that it did. */
export interface Fault {
  readonly light: string;
  readonly tick: number;
}

/** How long after that it is put right. */
const MEND_SECONDS = 10;

export function isOn(grid: Grid, { lights }: Switch): boolean {
  return grid.lights.some(({ id, on }) => on && lights.includes(id));
}

export function flip(grid: Grid, lightSwitch: Switch): void {
  const on = !isOn(grid, lightSwitch);
  for (const id of lightSwitch.lights) setLight(grid, id, { on });
}

export function noteFault(state: HuntState, light: string): void {
  state.faults = [...state.faults, { light, tick: state.tick }];
}

export function mendLights({ grid, state }: World): void {
  for (const fault of state.faults.filter(({ tick }) => toSeconds(state.tick - tick) >= MEND_SECONDS)) {
    const { id, shouldBe } = grid.lights.find(({ id }) => id === fault.light)!;
    setLight(grid, id, { on: shouldBe === "on" });
    state.faults = state.faults.filter((other) => other !== fault);
  }
}
