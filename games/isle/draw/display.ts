import { MOVEMENT } from "../../kit/controls.js";
import type { Display } from "../../kit/display.js";
import { css } from "../../kit/palette.js";
import type { IsleInput } from "../input.js";
import type { World } from "../state.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";
import { createScene } from "./scene.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, IsleInput, IsleView> = {
  goal: "Befriend the creature, clear groves for it, and keep the shades off.",
  help: {
    keyboard: [
      ["{KeyW}{KeyA}{KeyS}{KeyD}", "move"],
      ["{KeyE}", "toss a berry"],
      ["{KeyQ}", "call it"],
      ["Space", "flash your lantern"],
    ],
    touch: [
      ["Drag", "to move"],
      ["Tap", "to flash your lantern"],
    ],
  },
  bindings: {
    ...MOVEMENT,
    toss: { keys: ["KeyE"], button: { label: "Berry" } },
    call: { keys: ["KeyQ"], button: { label: "Call" } },
    flash: { keys: ["Space"], button: { label: "Flash" } },
  },
  legend: {
    text: "what it remembers",
    swatch: `repeating-linear-gradient(90deg, ${css(ISLE.fur)} 0 4px, transparent 0 10px) center / 100% 2px no-repeat`,
  },
  createScene,
  tally: tallyOf,
  status: statusOf,
  focus: ({ creature }) => creature.position,
  verdict: verdictOf,
};
