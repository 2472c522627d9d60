import { bearing, cellAt, centreOf, fieldOfView, type Grid, InputError, wrapAngle } from "earshot";
import type { Lookout, Outcome, WatchedPlayer, Watcher } from "earshot/playtest";
import { checkList, checkPoint, checkText } from "../../../../src/core/checks.js";
import { copyPoint } from "../../../../src/core/point.js";
import type { Incident, Sightings } from "./job.js";

/** A cone is far wider than anybody turns in this time, so nothing slips between two samples. */
const TICKS_BETWEEN_CONES = 10;

export interface SightingLog {
  note(lookout: Lookout, tick: number): void;
  finish(outcome: Outcome): Sightings;
}

/** A player as the last tick that listed them had them. */
interface Trail extends Incident {
  readonly isSpotted: boolean;
  readonly isCaught: boolean;
}

export function createSightingLog({ width, height }: Grid): SightingLog {
  const [starts, spotted, caught]: Incident[][] = [[], [], []];
  const seen = new Set<number>();
  const trails = new Map<string, Trail>();
  let [present, landmarks]: [Trail[], Sightings["landmarks"]] = [[], []];
  return {
    note(lookout, tick) {
      const { grid, watchers } = lookout;
      if (grid.width !== width || grid.height !== height) {
        throw new InputError(
          "The grid from the game's lookout is not the size of the level's. Give a copy of that.",
        );
      }
      present = playersOf(lookout).map(({ id: player, position, isSpotted = false, isCaught = false }) => {
        const [last, incident] = [trails.get(player), { player, cell: cellAt(grid, position) }];
        if (!last) starts.push(incident);
        if (isSpotted && !last?.isSpotted) spotted.push(incident);
        if (isCaught && !last?.isCaught) caught.push(incident);
        trails.set(player, { ...incident, isSpotted, isCaught });
        return trails.get(player)!;
      });
      if (tick === 0) landmarks = landmarksOf(lookout);
      if (tick % TICKS_BETWEEN_CONES === 0) for (const watcher of watchers) addCone(seen, grid, watcher);
    },
    finish(outcome) {
      // A game that never says who was caught is taken to have been lost by whoever was being chased.
      const chased = present.filter(({ isSpotted }) => isSpotted);
      if (outcome === "lost" && caught.length === 0)
        for (const { player, cell } of chased.length > 0 ? chased : present) caught.push({ player, cell });
      return { starts, spotted, caught, landmarks, seen: Uint32Array.from(seen) };
    },
  };
}

function playersOf({ player, isSpotted, players }: Lookout): readonly WatchedPlayer[] {
  if (players === undefined) {
    checkPoint('The lookout\'s "player", unless it has "players",', player!);
    return [{ id: "", position: player!, isSpotted }];
  }
  checkList("The lookout's players", players);
  players.forEach(({ id, position }, i) => {
    checkText(`The lookout's players[${i}].id`, id);
    checkPoint(`The lookout's players[${i}].position`, position);
  });
  return players;
}

function landmarksOf({ landmarks = [] }: Lookout): Sightings["landmarks"] {
  checkList("The lookout's landmarks", landmarks);
  return landmarks.map(({ kind, name = "", position }, i) => {
    checkText(`The lookout's landmarks[${i}].kind`, kind);
    checkPoint(`The lookout's landmarks[${i}].position`, position);
    return { kind, name, position: copyPoint(position) };
  });
}

function addCone(seen: Set<number>, grid: Grid, { position, facing, options }: Watcher): void {
  for (const cell of fieldOfView(grid, position, options.sightRange)) {
    if (seen.has(cell)) continue;
    const aside = wrapAngle(bearing(position, centreOf(grid, cell)) - facing);
    if (Math.abs(aside) <= options.sightAngle / 2 || cell === cellAt(grid, position)) seen.add(cell);
  }
}
