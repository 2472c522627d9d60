import type { Inspector } from "earshot/inspector";
import { lastTick } from "earshot/playtest";
import { setText } from "./page.js";
import { tellOfDifference } from "./recordings.js";
import { type Run, seekRun } from "./run.js";
import { nextFrame } from "./screen.js";

/** A recording is read through this many ticks at a time, so that the page stays alive. */
const READING_TICKS = 600;

/** Plays a recording through once, to check it and to mark the timeline, and then shows it from the start. */
export async function readThrough(run: Run, inspector: Inspector): Promise<void> {
  const { recorder } = run;
  const last = lastTick(recorder.recording);
  document.body.inert = true;
  while (recorder.tick < last) {
    setText("status", `Reading the recording: ${Math.floor((100 * recorder.tick) / last)}%`);
    seekRun(run, recorder.tick + READING_TICKS);
    await nextFrame();
  }
  document.body.inert = false;
  tellOfDifference(run);
  inspector.goTo(0);
  inspector.play();
}
