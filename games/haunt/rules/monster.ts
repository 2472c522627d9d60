import { houseNoisesUntil, routeBetween, type Spot, type StalkerEvent, stepStalker } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import type { HauntState, World } from "../state.js";
import { die } from "./death.js";
import { announce } from "./news.js";
import { isExposed, isInSight } from "./spells.js";

const NOISES: readonly string[] = ["walk", "run", "door", "item", "zap", "house"];

export function stepMonster(world: World): void {
  const { stalker, state, survey } = world;
  for (const creak of houseNoisesUntil(state.creaks, survey.graph, timeOf(state), stalker.options)) {
    state.noises.push(creak);
    announce(state, "house", creak.spot);
  }
  const ear = stalker.spot;
  const events = stepStalker(stalker, TICK_SECONDS, {
    player: isInSight(state.player) ? state.player.spot : null,
    noises: state.noises,
    wantedItem: survey.wanted?.spot,
    itemsPlaced: state.offered.length,
  });
  if (state.noises.length > 0) state.noises = [];
  for (const event of events) react(world, event, ear);
}

function react(world: World, event: StalkerEvent, ear: Spot): void {
  const { settings, stalker, state } = world;
  switch (event.type) {
    case "heard":
      state.metrics.noisesHeard++;
      state.lastHeard = sourceOf(world, event.door, ear);
      break;
    case "took-door":
      announce(state, "passed", ear);
      announce(state, "passed", stalker.spot);
      break;
    case "swung":
      state.metrics.swings++;
      announce(state, "swung", stalker.spot);
      break;
    case "struck": {
      const { room, x } = state.player.spot;
      const isHit = room === event.room && x >= event.from && x <= event.to;
      announce(state, "struck", stalker.spot);
      if (isHit && isExposed(state.player) && !settings.harmless) die(world);
    }
  }
}

/** The stalker is never told where a noise was made, but "see what they think" shows it. */
function sourceOf({ state, survey }: World, door: string | null, ear: Spot): HauntState["lastHeard"] {
  const noise = state.news.findLast(
    ({ type, spot }) =>
      NOISES.includes(type) && (routeBetween(survey.graph, ear, spot).via?.door ?? null) === door,
  );
  return noise ? { noise, ear } : null;
}
