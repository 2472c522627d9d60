import { InputError } from "earshot";
import { createControls } from "../../games/kit/controls.js";
import { displays, games } from "../../games/registry.js";
import { listenToGestures } from "./gestures.js";
import { introduce, offerGames, offerLevels, updateHud } from "./hud.js";
import { listenToKeyboard } from "./keyboard.js";
import { forget, isRemembered, remember, startRememberedRun } from "./memory.js";
import { element, setText } from "./page.js";
import { addTouchButtons, listenToPointers } from "./pointer.js";
import { readRequest } from "./request.js";
import { advanceRun, drawRun } from "./run.js";
import { fitScreen } from "./screen.js";
import { offerSettings } from "./settings.js";
import { createSpeaker } from "./speaker.js";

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

  const restart = (): void => {
    remember(request, run);
    run = startRememberedRun(request, display);
  };
  // The run in hand has learned from the player too, so it goes as well.
  const startAfresh = (): void => {
    forget(request);
    run = startRememberedRun(request, display);
  };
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
  };
  for (const [id, act] of Object.entries(buttons)) {
    element(id).addEventListener("click", ({ detail: clicks }) => {
      act();
      // After the mouse, Space should go back to the game. After the keyboard, focus should stay put.
      if (clicks > 0) canvas.focus();
    });
  }
  listenToKeyboard(controls, display.bindings, { KeyR: restart, KeyT: toggleThoughts, KeyM: toggleSound });
  (display.pans ? listenToGestures : listenToPointers)(controls, canvas);
  addTouchButtons(controls, display.bindings);
  introduce(request.game.name, display);
  offerSettings(request, display, (settings) => {
    request = { ...request, settings };
    restart();
  });
  offerLevels(request.game, query.get("level"));
  offerGames(games.filter((game) => game !== request.game).map(({ name }) => name));
  updateHud(run, display);

  for (let last = await nextFrame(); ;) {
    const now = await nextFrame();
    const screen = fitScreen(canvas);
    advanceRun(run, (now - last) / 1000, controls, screen);
    drawRun(run, screen, showsThoughts);
    speaker.play(run.view);
    updateHud(run, display);
    last = now;
  }
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

play().catch((error: unknown) => {
  setText("error-detail", error instanceof Error ? error.message : String(error));
  element("error").hidden = false;
  // The user's mistake needs no stack trace, but a fault of ours does.
  if (!(error instanceof InputError)) throw error;
});
