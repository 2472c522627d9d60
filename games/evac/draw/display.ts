import { MOVEMENT } from "../../kit/controls.js";
import type { Display } from "../../kit/display.js";
import { css } from "../../kit/palette.js";
import type { EvacInput } from "../input.js";
import type { World } from "../state.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";
import { createScene } from "./scene.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

export const display: Display<World, EvacInput, EvacView> = {
  goal: "Land, and lead survivors aboard with beacons.",
  help: {
    keyboard: [
      ["Click", "land or set a beacon"],
      ["Right-click", "fly"],
      ["Drag", "pan"],
      ["Wheel", "zoom"],
    ],
    touch: [
      ["Tap", "land or set a beacon"],
      ["Drag", "pan"],
      ["Pinch", "zoom"],
    ],
  },
  bindings: {
    ...MOVEMENT,
    act: { keys: ["Space"] },
    fly: { keys: ["KeyF"] },
    zoomIn: { keys: ["KeyE", "+", "="] },
    zoomOut: { keys: ["KeyQ", "-"] },
    whole: { keys: ["KeyZ"], button: { label: "Map" } },
    liftOff: { keys: ["KeyL"], button: { label: "Lift off" } },
  },
  pans: true,
  offers: {
    actors: { label: "Size", steps: [200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000] },
    terrain: { label: "Terrain", needsOwnMap: true },
    groans: { label: "Zombies groan" },
    screams: { label: "Survivors scream" },
    pointing: { label: "Survivors point the way" },
  },
  legend: {
    text: "who is after whom",
    swatch: `linear-gradient(90deg, ${css(EVAC.zombie)}, ${css(EVAC.zombie, 0.3)}) center / 100% 2px no-repeat`,
  },
  createScene,
  tally: tallyOf,
  status: statusOf,
  focus: ({ vehicle }) => vehicle.position,
  verdict: verdictOf,
};
