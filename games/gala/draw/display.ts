import { MOVEMENT, SHIFT } from "../../kit/controls.js";
import type { Display } from "../../kit/display.js";
import { HEAT_SWATCH } from "../../kit/palette.js";
import type { GalaInput } from "../input.js";
import type { World } from "../state.js";
import type { GalaView } from "../view.js";
import { createScene } from "./scene.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, GalaInput, GalaView> = {
  goal: "Lift jewels while nobody is looking, then leave. The guests talk.",
  help: {
    keyboard: [
      ["{KeyW}{KeyA}{KeyS}{KeyD}", "move"],
      ["Shift", "run"],
      ["{KeyE}", "hold to lift a jewel"],
    ],
    touch: [
      ["Drag", "to move"],
      ["Use", "hold to lift a jewel"],
    ],
  },
  bindings: {
    ...MOVEMENT,
    use: { keys: ["KeyE", "Space"], button: { label: "Use" } },
    run: { keys: SHIFT, button: { label: "Run" } },
  },
  legend: { text: "where they think you are", swatch: HEAT_SWATCH },
  createScene,
  tally: tallyOf,
  status: statusOf,
  focus: ({ player }) => player.position,
  verdict: verdictOf,
};
