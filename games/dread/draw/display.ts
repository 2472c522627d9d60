import type { Display } from "../../kit/display.js";
import { HEAT_SWATCH } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { stealthBindings } from "../../kit/top-down/read-input.js";
import type { World } from "../state.js";
import type { DreadView } from "../view.js";
import { createScene } from "./scene.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, StealthInput, DreadView> = {
  goal: "Scare them stiff with knocks, radios and clocks. Then strike.",
  help: {
    keyboard: [
      ["{KeyW}{KeyA}{KeyS}{KeyD}", "move"],
      ["Shift", "sprint"],
      ["{KeyC}", "crouch"],
      ["{KeyE}", "use"],
      ["Space", "throw"],
    ],
    touch: [
      ["Drag", "to move"],
      ["Tap", "to throw a pebble"],
    ],
  },
  bindings: stealthBindings("Crouch", "Sprint"),
  legend: { text: "where they think you are", swatch: HEAT_SWATCH },
  createScene,
  tally: tallyOf,
  status: statusOf,
  focus: ({ player }) => player.position,
  verdict: verdictOf,
};
