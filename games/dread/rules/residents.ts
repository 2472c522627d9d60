// All that the game tells the library, and all that it hears back.
import { setLight, stepWorld } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { canGrab } from "../../kit/stealth/grab.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import type { NpcEvent } from "../npcs.js";
import type { World } from "../state.js";
import { fire } from "./bullets.js";
import { openDoor } from "./doors.js";

export function stepResidents(world: World): void {
  const { npcs, state } = world;
  const { position, gait } = state.player;
  const events = stepWorld(npcs, TICK_SECONDS, {
    targets: [{ id: "player", position, visibility: GAITS[gait].visibility }],
    noises: state.noises
      .filter(({ tick }) => tick === state.tick)
      .map(({ kind, position }) => ({ kind, position })),
    objects: state.bodies.map(({ id, position }) => ({ id, position, kind: "body" })),
  });
  for (const event of events) answer(world, event);
  state.events = [...state.events, ...events];
}

function answer(world: World, { type, agent, door, light, position }: NpcEvent): void {
  const { npcs, state } = world;
  if (type === "open-door") openDoor(world, door);
  else if (type === "switch-on" || type === "switch-off")
    setLight(world.grid, light, { on: type === "switch-on" });
  else if (type === "shot" || type === "charged" || type === "attacked-by-ear") {
    const attacker = npcs.agents.find(({ id }) => id === agent)!;
    if (attacker.kind === "shooter") fire(world, attacker.position, position);
    else state.metrics.charges++;
  } else if (type === "spotted") state.metrics.timesSpotted++;
  else if (type === "paralysed") state.metrics.paralysed++;
  else if (type === "called") state.metrics.alarmsRaised++;
}

export function isCaught({ grid, npcs, state: { player } }: World): boolean {
  return npcs.agents.some(
    ({ state, position, kind }) =>
      state === "attack" && kind !== "runner" && canGrab(grid, position, player.position),
  );
}
