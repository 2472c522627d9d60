import { InputError } from "earshot";
import { createControls } from "../../games/kit/controls.js";
import { games } from "../../games/registry.js";
import { listenToButtons } from "./buttons.js";
import { findGame } from "./find-game.js";
import { listenToGestures, listenToWheel } from "./gestures.js";
import { introduce, offerGames, offerLevels, updateHud } from "./hud.js";
import { inspect } from "./inspect.js";
import { listenToKeyboard } from "./keyboard.js";
import { type LevelTools, offerLevelTools } from "./level/tools.js";
import { reloadOnSave } from "./live-reload.js";
import { forget, isRemembered, remember, startRememberedRun } from "./memory.js";
import { offerMenu } from "./menu.js";
import { element, messageOf, setText } from "./page.js";
import { addTouchButtons, listenToPointers } from "./pointer.js";
import { readThrough } from "./read-through.js";
import { offerRecordings } from "./recordings.js";
import { readRequest } from "./request.js";
import { advanceRun, drawRun, type Run } from "./run.js";
import { fitScreen, nextFrame } from "./screen.js";
import { offerSettings } from "./settings.js";
import { openedSheet } from "./sheet.js";
import { createSpeaker } from "./speaker.js";
import { survivingTuning } from "./tuning.js";

/** A longer frame, as after a hidden tab, pauses the game for the rest. */
const LONGEST_FRAME = 0.25;

/** Ends only by throwing. */
async function play(): Promise<void> {
  const query = new URLSearchParams(location.search);
  listenToButtons({ dismiss: () => (element("notice").hidden = true) });
  offerMenu();
  // A save may come before there are tools, while the game's module loads.
  let tools: LevelTools | null = null;
  const fetchServed = reloadOnSave({
    onWait: () => tools?.tellOfSave(),
    onRefusal: (error) =>
      tools?.refuse(`The last save cannot be played, so this run goes on. ${messageOf(error)}`, error),
  });
  const playable = await findGame(query.get("game"), fetchServed);
  tools = offerLevelTools(playable.game, query.get("level"));
  let request = await readRequest(query, playable, fetchServed).catch((error: unknown) => {
    // A draft must open even if the level that it was begun from no longer does.
    tools.start(undefined);
    throw error;
  });
  tools.start(request.level);
  const display = await playable.display(request.level);
  const canvas = element<HTMLCanvasElement>("screen");
  const controls = createControls();
  const speaker = createSpeaker(display);
  let run = startRememberedRun(request, display);
  let showsThoughts = !display.hidesThoughts;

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
  element("thoughts").ariaPressed = String(showsThoughts);
  element("sound").hidden = !display.createSound;
  element("forget").hidden = !isRemembered(request);
  addEventListener("visibilitychange", () => document.hidden && remember(request, run));
  listenToButtons({
    restart,
    again: restart,
    thoughts: toggleThoughts,
    sound: toggleSound,
    forget: startAfresh,
  });
  listenToKeyboard(controls, display.bindings, {
    KeyR: restart,
    KeyT: toggleThoughts,
    KeyM: toggleSound,
    KeyP: togglePause,
  });
  (display.pans ? listenToGestures : listenToPointers)(controls, canvas);
  if (display.zooms) listenToWheel(controls, canvas);
  addTouchButtons(controls, display.bindings);
  const keyNames = introduce(request.game.name, display);
  offerSettings(request, display, inspector, (settings) => {
    request = { ...request, settings };
    restart();
  });
  offerLevels(request.game, query);
  offerGames(games, request.game);
  offerRecordings(() => run, tools.openFiles);
  takeUp(run);
  updateHud(run, display);
  if (request.recording) await readThrough(run, inspector);

  for (let last = await nextFrame(); ;) {
    const now = await nextFrame();
    const screen = fitScreen(canvas, keyNames);
    const dt = openedSheet() ? 0 : Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000);
    run.scene.look?.(controls, run.view, screen, dt);
    controls.gestures.length = 0;
    const paced = inspector.pace(dt);
    survivingTuning(run, inspector, restart, () => advanceRun(run, paced, controls, screen));
    drawRun(run, screen, showsThoughts);
    speaker.play(run.view, inspector.isInPast);
    updateHud(run, display);
    last = now;
  }
}

play().catch((error: unknown) => {
  setText("error-detail", messageOf(error));
  element("error").hidden = document.body.inert = false;
  // The user's mistake needs no stack trace, but a fault of ours does.
  if (!(error instanceof InputError)) throw error;
});
