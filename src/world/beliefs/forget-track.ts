// Takes one target out of a belief, and leaves a search for somebody unknown where there is still a reason for one.
import { beliefAround, beliefOver, blendBeliefs } from "../../believe/occupancy/beliefs.js";
import { likeliestCell, type OccupancyMap } from "../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { soundOrigins } from "../../believe/occupancy/sound-origins.js";
import { findById } from "../../core/checks.js";
import { simulatedTime } from "../../core/clock.js";
import { noiseKindOf } from "../../sense/noise-kinds.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Engine } from "../engine.js";
import type { Knowledge, Track } from "../state.js";
import { CLUE } from "./believe.js";
import type { Cause } from "./causes.js";
import { huntUntil, likeliestTrack, modelFor, startTrack, trackOf } from "./knowledge.js";

/** `causes` are those of this belief's holders. Returns the tracks that have ended. */
export function forgetTrack(
  engine: Engine,
  knowledge: Knowledge,
  causes: readonly Cause[],
  id: string,
): Track[] {
  const { clock, noiseKinds } = engine.state;
  const others = causes.filter(({ source, endsAt }) => source !== id && endsAt >= simulatedTime(clock));
  // A noise with no source may have been this target's. Only a loud one keeps a search going, and none starts one.
  const isLoud = ({ sound }: Cause): boolean => noiseKindOf(noiseKinds, sound?.kind ?? null).alarm === 1;
  const foreign = others.filter(({ sound, source }) => !sound || source !== undefined);
  const isUnknownExplained =
    causes.some(({ source }) => source === id) && foreign.length === 0 && !others.some(isLoud);

  const hunted = knowledge.tracks.filter(({ isHunted }) => isHunted);
  const ended = knowledge.tracks.filter(
    ({ target }) => target === id || (target === null && isUnknownExplained),
  );
  knowledge.tracks = knowledge.tracks.filter((track) => !ended.includes(track));
  const faction = hunted.find(({ target }) => target === id)?.faction;
  if (faction === undefined) return ended;
  const model = modelFor(engine, knowledge, faction);

  let count = Number(trackOf(knowledge, null) !== undefined);
  for (const cause of foreign) {
    const belief = beliefAfter(engine, knowledge, model, cause);
    // What fits another hunt better was put down to that one, and is there still.
    if (likeliestTrack(engine.grid, hunted, () => belief)?.target !== id) continue;
    const place = centreOf(engine.grid, likeliestCell(engine.grid, belief));
    const track = trackOf(knowledge, null) ?? startTrack(knowledge, null, faction, belief, place);
    if (++count > 1) blendBeliefs(model, track.belief, belief, 1 / count);
    huntUntil(
      track,
      cause.endsAt,
      cause.sound ? (cause.sound.kind ?? "noise") : "report",
      !cause.sound || isLoud(cause),
    );
  }
  return ended;
}

/** What agents would believe from this alone. It goes by what they heard, and not by where the noise really was. */
function beliefAfter(
  { state }: Engine,
  { kind }: Knowledge,
  model: OccupancyModel,
  { position, sound }: Cause,
): OccupancyMap {
  const range = sound && noiseKindOf(state.noiseKinds, sound.kind).range;
  const origins =
    sound &&
    soundOrigins(model, position, sound, findById("kind", state.kinds, kind).options, range || undefined);
  return origins?.cells.length
    ? beliefOver(model, origins.cells, origins.likelihoods)
    : beliefAround(model, position, CLUE.radius);
}
