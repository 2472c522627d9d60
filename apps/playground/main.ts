import { InputError } from "earshot";
import { createControls } from "../../games/kit/controls.js";
import { displays, games } from "../../games/registry.js";
import { introduce, offerGames, updateHud } from "./hud.js";
import { listenToKeyboard } from "./keyboard.js";
import { element, setText } from "./page.js";
import { addTouchButtons, listenToPointers } from "./pointer.js";
import { readRequest } from "./request.js";
import { advanceRun, drawRun, startRun } from "./run.js";
import { fitScreen } from "./screen.js";

/** Ends only by throwing. */
async function play(): Promise<void> {
  const request = await readRequest(new URLSearchParams(location.search));
  const { display } = await displays[request.game.name]();
  const canvas = element<HTMLCanvasElement>("screen");
  const controls = createControls();
  let run = startRun(request, display);
  let showsThoughts = true;

  const restart = (): void => void (run = startRun(request, display));
  const toggleThoughts = (): void => {
    showsThoughts = !showsThoughts;
    element("thoughts").ariaPressed = String(showsThoughts);
  };
  for (const [id, act] of Object.entries({ restart, again: restart, thoughts: toggleThoughts })) {
    element(id).addEventListener("click", ({ detail: clicks }) => {
      act();
      // After the mouse, Space should go back to the game. After the keyboard, focus should stay put.
      if (clicks > 0) canvas.focus();
    });
  }
  listenToKeyboard(controls, display.bindings, { KeyR: restart, KeyT: toggleThoughts });
  listenToPointers(controls, canvas);
  addTouchButtons(controls, display.bindings);
  introduce(request.game.name, display);
  offerGames(games.filter((game) => game !== request.game).map(({ name }) => name));
  updateHud(run, display);

  for (let last = await nextFrame(); ;) {
    const now = await nextFrame();
    const screen = fitScreen(canvas);
    advanceRun(run, (now - last) / 1000, controls, screen);
    drawRun(run, screen, showsThoughts);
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
