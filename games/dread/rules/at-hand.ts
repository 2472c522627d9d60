// One button uses whatever is nearest, and the screen says what that would be.
import { canTouch, distance, type Point, removeAgent } from "earshot";
import { linksAtHand, type UsableAs, whyNoLink } from "../../kit/stealth/usable.js";
import type { Resident } from "../npcs.js";
import type { Prop, World } from "../state.js";
import { isReady, NOT_READY, setOff } from "./props.js";

export type Usable = UsableAs<"strike" | Prop["trick"] | "climb" | "crawl">;

/** In cells. */
const REACH = 1.5;

/** A strike comes before anything else, since that chance does not last. */
export function atHand(world: World): Usable | undefined {
  const { grid, npcs, state } = world;
  const away = ({ position }: { position: Point }): number => distance(state.player.position, position);

  const victim = npcs.agents.find((resident) => resident.state === "afraid" && isNear(world, resident));
  if (victim) return { verb: "strike", position: victim.position, use: () => strike(world, victim) };
  const props = state.props
    .filter((prop) => isReady(prop) && isNear(world, prop))
    .map((prop): Usable => ({ verb: prop.trick, position: prop.position, use: () => setOff(state, prop) }));
  return props.concat(linksAtHand(grid, state.player)).sort((a, b) => away(a) - away(b))[0];
}

export function whyNothingAtHand(world: World): string {
  const { grid, npcs, state } = world;
  const resident = npcs.agents.find((each) => isNear(world, each));
  if (resident) return `${resident.id} is not frightened enough to strike.`;
  const prop = state.props.find((each) => isNear(world, each));
  return prop ? NOT_READY[prop.trick] : whyNoLink(grid, state.player);
}

function isNear({ grid, state: { player } }: World, { position }: { position: Point }): boolean {
  return distance(player.position, position) < REACH && canTouch(grid, player.position, position);
}

function strike({ npcs, state }: World, { id, position, facing, kind }: Resident): void {
  removeAgent(npcs, id);
  state.bodies = [...state.bodies, { id, position, facing, kind, tick: state.tick }];
  state.metrics.struck++;
}
