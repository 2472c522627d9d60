import type { Display } from "../../kit/display.js";
import { HEAT_SWATCH } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { stealthBindings } from "../../kit/top-down/read-input.js";
import type { World } from "../state.js";
import type { HuntView } from "../view.js";
import { createScene } from "./scene.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, StealthInput, HuntView> = {
  goal: "Take every jewel and get out. Guards know only what they see and hear.",
  help: {
    keyboard: [
      ["{KeyW}{KeyA}{KeyS}{KeyD}", "move"],
      ["Shift", "run"],
      ["{KeyC}", "sneak"],
      ["Space", "or click to throw a pebble"],
      ["{KeyE}", "use"],
    ],
    touch: [
      ["Drag", "to move"],
      ["Tap", "to throw a pebble"],
    ],
  },
  bindings: stealthBindings("Sneak", "Run"),
  legend: { text: "where they think you are", swatch: HEAT_SWATCH },
  createScene,
  tally: tallyOf,
  status: statusOf,
  focus: ({ player }) => player.position,
  verdict: verdictOf,
};
