import { clamp, distance, type Point } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Soundtrack } from "../../kit/display.js";
import { createSynth, type Tone } from "../../kit/synth.js";
import { type StationView, TRACKER_RANGE } from "../view.js";
import { nearestContact } from "./hud/tracker.js";
import { heartPeriodAt, SWEEP_SECONDS } from "./rhythm.js";
import { stormOf } from "./set/weather.js";
import { NOISES, pingAt, SOUNDS } from "./sounds.js";

/** The seconds between two gusts, and between two hisses of a flare. */
const EVERY = { gust: 4, hiss: 0.3 };
/** Below this tension the heart cannot be heard. */
const CALM = 0.1;
/** In cells: a sound this far to one side is all in that ear, and what is not a noise of the rules carries this far. */
const EARS = { width: 10, range: 12 };
/** The tracker pings twice as often at a contact within this share of its range. */
const CLOSE = 0.4;

export function createSoundtrack(audio: BaseAudioContext): Soundtrack<StationView> {
  const synth = createSynth(audio);
  let wereOpen: readonly boolean[] | undefined;
  return {
    play(before, view) {
      const { announcement, flares, grid, monster, noises, parts, player, tension, time } = view;
      // The views share one grid, so the doors' last state has to be kept here.
      const moved = grid.doors.filter(({ open }, i) => open !== (wereOpen?.[i] ?? open));
      wereOpen = grid.doors.map(({ open }) => open);
      if (time <= before.time) return;
      const isDue = (period: number): boolean => Math.floor(time / period) > Math.floor(before.time / period);
      const playAt = (tones: readonly Tone[], place: Point, range = EARS.range): void => {
        const loudness = 1 - distance(place, player.position) / (range + 1);
        if (loudness > 0) synth(tones, loudness, clamp((place.x - player.position.x) / EARS.width, -1, 1));
      };

      for (const { kind, position, range, tick } of noises)
        if (toSeconds(tick) > before.time) playAt(NOISES[kind], position, range);
      for (const { cells } of moved) playAt(SOUNDS.door, cells[0]);
      if (isDue(EVERY.hiss)) for (const { to } of flares) playAt(SOUNDS.hiss, to);
      if (monster && monster.state !== before.monster?.state) {
        if (monster.state === "pursuing") synth(SOUNDS.shriek);
        else playAt(monster.state === "fleeing" ? SOUNDS.whimper : SOUNDS.growl, monster.position);
      }
      if (player.hurtAt !== before.player.hurtAt) synth(SOUNDS.wound);
      if (player.hidingPlace !== before.player.hidingPlace) synth(SOUNDS.locker);
      if ((player.isCarrying && !before.player.isCarrying) || parts.fitted > before.parts.fitted)
        synth(SOUNDS.part);
      if (announcement && announcement.time !== before.announcement?.time) synth(SOUNDS.chime);

      if (isDue(EVERY.gust)) synth(SOUNDS.wind, 1 + 2 * stormOf(view));
      if (tension > CALM && isDue(heartPeriodAt(tension))) synth(SOUNDS.heartbeat, tension);
      const away = nearestContact(view) / TRACKER_RANGE;
      if (away <= 1 && isDue(SWEEP_SECONDS / (away < CLOSE ? 2 : 1))) synth(pingAt(1 - away));
    },
  };
}
