import type { Actors, Beacon, Grid, Vehicle } from "earshot";
import { timeOf } from "../clock.js";
import type { Mission } from "./mission.js";
import { headcountOf } from "./roll-call.js";
import type { EvacState, Headcount, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface EvacView
  extends
    Headcount,
    Readonly<Pick<EvacState, "vehicle" | "refusal" | "history" | "boardedAt">>,
    Pick<Vehicle, "hull" | "attackers"> {
  readonly grid: Grid;
  readonly mission: Mission;
  readonly time: number;
  readonly beacons: readonly Beacon[];
  /** The horde's own arrays, which are too large to copy. Unlike the rest, they change as the world steps on. */
  readonly people: People;
  /** How far everybody is through their last step, from 0 to 1. */
  readonly stride: number;
}

export type People = Pick<Actors, "x" | "y" | "kind" | "heading" | "step" | "fear" | "turned">;

export function viewEvac({ mission, horde, state }: World): EvacView {
  const { vehicle, refusal, history, boardedAt } = state;
  const { hull, attackers } = vehicle;
  const { zombies, survivors, rescued } = headcountOf(horde);
  const { x, y, kind, heading, step, fear, turned } = horde.actors;
  return {
    grid: horde.grid,
    mission,
    time: timeOf(state),
    beacons: horde.beacons,
    people: { x, y, kind, heading, step, fear, turned },
    stride: horde.share,
    zombies,
    survivors,
    rescued,
    vehicle,
    hull,
    attackers,
    refusal,
    history,
    boardedAt,
  };
}
