import type { Display } from "../../kit/display.js";
import { HEAT_SWATCH } from "../../kit/palette.js";
import type { StealthInput } from "../../kit/stealth/input.js";
import { stealthBindings } from "../../kit/top-down/read-input.js";
import type { World } from "../state.js";
import type { StationView } from "../view.js";
import { createScene } from "./scene.js";
import { createSoundtrack } from "./soundtrack.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, StealthInput, StationView> = {
  goal: "Fetch the shuttle's parts and fly out with Juno. Something hunts you.",
  help: {
    keyboard: [
      ["{KeyW}{KeyA}{KeyS}{KeyD}", "move"],
      ["Shift", "run"],
      ["{KeyC}", "sneak"],
      ["Space", "or click: flare"],
      ["{KeyE}", "locker or vent"],
    ],
    touch: [
      ["Drag", "to move"],
      ["Tap", "to throw a flare"],
    ],
  },
  bindings: stealthBindings("Sneak", "Run"),
  offers: { difficulty: { label: "Difficulty" }, director: { label: "Pacing director" } },
  legend: { text: "where it thinks its prey is", swatch: HEAT_SWATCH },
  hidesThoughts: true,
  createScene,
  createSound: createSoundtrack,
  tally: tallyOf,
  status: statusOf,
  focus: ({ player }) => player.position,
  verdict: verdictOf,
};
