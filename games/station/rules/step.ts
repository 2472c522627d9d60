import type { Outcome } from "earshot/playtest";
import { timeOf } from "../../clock.js";
import { checkInput, type StealthInput, whileHiding } from "../../kit/stealth/input.js";
import { forgetOldNews } from "../../kit/stealth/news.js";
import { useOrRefuse } from "../../kit/stealth/usable.js";
import type { World } from "../state.js";
import { stepNpcs } from "./crew.js";
import { pushDoor, shutDoors } from "./doors.js";
import { burnFlares, throwFlare } from "./flares.js";
import { wakeFollower } from "./harm.js";
import { measurePace } from "./pace.js";
import { canLaunch, fetchParts, isAtHatch, refuseLaunch } from "./parts.js";
import { atHand, whyNothingAtHand, movePlayer } from "./player.js";

export function stepStation(world: World, input: StealthInput): void {
  checkInput(input);
  const { state } = world;
  if (state.outcome) return;
  state.tick++;
  forgetOldNews(state);
  const allowed = state.player.hidingPlace === null ? input : whileHiding(state, input);
  const wasAtHatch = isAtHatch(world);
  movePlayer(world, allowed);
  pushDoor(world, allowed.move);
  if (allowed.use) useOrRefuse(state, atHand(world), () => whyNothingAtHand(world));
  if (allowed.throwAt) throwFlare(world, allowed.throwAt);
  burnFlares(world);
  refuseLaunch(world, wasAtHatch);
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
