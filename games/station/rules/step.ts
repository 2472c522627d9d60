import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, NO_INPUT, type StealthInput } from "../../kit/stealth/input.js";
import { forgetOldNews } from "../../kit/stealth/news.js";
import type { World } from "../state.js";
import { stepNpcs } from "./crew.js";
import { pushDoor, shutDoors } from "./doors.js";
import { burnFlares, throwFlare } from "./flares.js";
import { wakeFollower } from "./harm.js";
import { measurePace } from "./pace.js";
import { canLaunch, fetchParts } from "./parts.js";
import { atHand, movePlayer } from "./player.js";

export function stepStation(world: World, input: StealthInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);
  // Inside a locker, the only button that works is the one that gets out.
  const allowed = state.player.hidingPlace === null ? input : { ...NO_INPUT, use: input.use };
  movePlayer(world, allowed);
  pushDoor(world, allowed.move);
  if (allowed.use) atHand(world)?.use();
  if (allowed.throwAt) throwFlare(world, allowed.throwAt);
  burnFlares(world);
  fetchParts(world);
  wakeFollower(world);
  stepNpcs(world);
  shutDoors(world);
  measurePace(world);
  state.outcome = judge(world);
}

function judge(world: World): Outcome | null {
  const { settings, state } = world;
  if (state.player.health === 0) return "lost";
  if (canLaunch(world)) return "won";
  return timeOf(state) >= settings.timeLimit ? "timeout" : null;
}
