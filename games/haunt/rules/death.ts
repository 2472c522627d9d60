import { createPlayerLog, learnPlayerModel, noteDeath, noteKill, type Spot } from "earshot";
import { timeOf } from "../../clock.js";
import type { Player, World } from "../state.js";
import { surveyHouse } from "../survey.js";
import { drop } from "./items.js";
import { announce } from "./news.js";
import { omenOf, wishOf } from "./omens.js";
import { cast } from "./spells.js";

/** In metres from the left wall: beside the pentagram, so that it can be seen. */
const BED = 2.2;

export function die(world: World): void {
  const { state } = world;
  drop(world);
  announce(state, "killed", state.player.spot);
  state.metrics.deaths++;
  cast(state, "dying");
}

/** The house is rewired, and only now is the stalker told what has been learned of the player's habits. */
export function wake(world: World): void {
  const { director, settings, stalker, state } = world;
  const wantedBefore = director.wanted;
  const changes = noteDeath(director);
  const { house, unlocked } = director;
  world.survey = surveyHouse(director, state);
  state.model = learnPlayerModel(state.model, state.log);
  state.log = createPlayerLog();
  noteKill(stalker, { house, playerModel: state.model, items: world.survey.lying, unlocked });

  state.player = wakingIn(house.start);
  state.omens = [...changes.map((change) => omenOf(house, change)), wishOf(director, wantedBefore)];
  state.lastHeard = null;
  state.wokeAt = timeOf(state);
  state.deadline = timeOf(state) + settings.lanternSeconds;
  state.metrics.houseChanges += changes.length;
  announce(state, "rewired", state.player.spot);
  cast(state, "waking");
}

export function wakingIn(room: Spot["room"]): Player {
  return {
    spot: { room, x: BED },
    facing: 1,
    gait: "stand",
    walked: 0,
    breath: 1,
    isWinded: false,
    stillHeld: 0,
    carrying: null,
    spell: null,
  };
}
