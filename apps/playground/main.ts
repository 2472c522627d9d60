import { InputError } from "earshot";
import type { Inspector } from "earshot/inspector";
import { lastTick } from "earshot/playtest";
import { createControls } from "../../games/kit/controls.js";
import { displays, games } from "../../games/registry.js";
import { listenToGestures } from "./gestures.js";
import { introduce, offerGames, offerLevels, updateHud } from "./hud.js";
import { inspect } from "./inspect.js";
import { listenToKeyboard } from "./keyboard.js";
import { forget, isRemembered, remember, startRememberedRun } from "./memory.js";
import { element, setText } from "./page.js";
import { addTouchButtons, listenToPointers } from "./pointer.js";
import { offerRecordings, tellOfDifference } from "./recordings.js";
import { readRequest } from "./request.js";
import { advanceRun, drawRun, type Run, seekRun } from "./run.js";
import { fitScreen } from "./screen.js";
import { offerSettings } from "./settings.js";
import { createSpeaker } from "./speaker.js";

/** A longer frame, as after a hidden tab, pauses the game for the rest. */
const LONGEST_FRAME = 0.25;
/** A recording is read through this many ticks at a time, so that the page stays alive. */
const READING_TICKS = 600;

/** Ends only by throwing. */
async function play(): Promise<void> {
  const query = new URLSearchParams(location.search);
  let request = await readRequest(query);
  const { display } = await displays[request.game.name]();
  const canvas = element<HTMLCanvasElement>("screen");
  const controls = createControls();
  const speaker = createSpeaker(display);
  let run = startRememberedRun(request, display);
  let showsThoughts = true;

  const inspector = inspect(request.game, display, () => run);
  const takeUp = (next: Run): void => {
    run = next;
    run.recorder.onRestore = () => inspector.refresh();
    inspector.reset();
  };
  const restart = (): void => {
    remember(request, run);
    request = { ...request, recording: undefined };
    takeUp(startRememberedRun(request, display));
  };
  // The run in hand has learned from the player too, so it goes as well.
  const startAfresh = (): void => {
    forget(request);
    takeUp(startRememberedRun(request, display));
  };
  const togglePause = (): void => (inspector.isPaused ? inspector.play() : inspector.pause());
  const toggleSound = (): void => void (element("sound").ariaPressed = String(speaker.toggle()));
  const toggleThoughts = (): void => {
    showsThoughts = !showsThoughts;
    element("thoughts").ariaPressed = String(showsThoughts);
  };
  element("sound").hidden = !display.createSound;
  element("forget").hidden = !isRemembered(request);
  addEventListener("visibilitychange", () => document.hidden && remember(request, run));
  const buttons = {
    restart,
    again: restart,
    thoughts: toggleThoughts,
    sound: toggleSound,
    forget: startAfresh,
    dismiss: () => (element("notice").hidden = true),
  };
  for (const [id, act] of Object.entries(buttons)) {
    element(id).addEventListener("click", ({ detail: clicks }) => {
      act();
      // After the mouse, Space should go back to the game. After the keyboard, focus should stay put.
      if (clicks > 0) canvas.focus();
    });
  }
  listenToKeyboard(controls, display.bindings, {
    KeyR: restart,
    KeyT: toggleThoughts,
    KeyM: toggleSound,
    KeyP: togglePause,
  });
  (display.pans ? listenToGestures : listenToPointers)(controls, canvas);
  addTouchButtons(controls, display.bindings);
  introduce(request.game.name, display);
  offerSettings(request, display, (settings) => {
    request = { ...request, settings };
    restart();
  });
  offerLevels(request.game, query.get("level"));
  offerGames(games.filter((game) => game !== request.game).map(({ name }) => name));
  offerRecordings(() => run);
  takeUp(run);
  updateHud(run, display);
  if (request.recording) await readThrough(run, inspector);

  for (let last = await nextFrame(); ;) {
    const now = await nextFrame();
    const screen = fitScreen(canvas);
    const dt = Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000);
    run.scene.look?.(controls, run.view, screen, dt);
    controls.gestures.length = 0;
    advanceRun(run, inspector.pace(dt), controls, screen);
    drawRun(run, screen, showsThoughts);
    speaker.play(run.view, inspector.isInPast);
    updateHud(run, display);
    last = now;
  }
}

/** Plays a recording through once, to check it and to mark the timeline, and then shows it from the start. */
async function readThrough(run: Run, inspector: Inspector): Promise<void> {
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

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

play().catch((error: unknown) => {
  setText("error-detail", error instanceof Error ? error.message : String(error));
  element("error").hidden = document.body.inert = false;
  // The user's mistake needs no stack trace, but a fault of ours does.
  if (!(error instanceof InputError)) throw error;
});
