import { MOVEMENT, SHIFT } from "../../kit/controls.js";
import type { Display } from "../../kit/display.js";
import { HEAT_SWATCH } from "../../kit/palette.js";
import type { HauntInput } from "../input.js";
import type { World } from "../state.js";
import type { HauntView } from "../view.js";
import { createScene } from "./scene.js";
import { createSoundtrack } from "./soundtrack.js";
import { statusOf, tallyOf, verdictOf } from "./words.js";

/** In metres, upwards being negative. */
const CHEST_HEIGHT = -1.2;

export const display: Display<World, HauntInput, HauntView> = {
  goal: "Bring the pentagram what it asks for. Something in the house is listening.",
  help: {
    keyboard: [
      ["{KeyA} {KeyD}", "walk"],
      ["Shift", "run, loudly"],
      ["{KeyW}", "use a door"],
      ["{KeyE}", "take or drop"],
    ],
    touch: [
      ["Drag", "to walk"],
      ["Drag far", "to run, loudly"],
    ],
  },
  bindings: {
    left: MOVEMENT.left,
    right: MOVEMENT.right,
    run: { keys: SHIFT },
    take: { keys: ["KeyE", "Space"], button: { label: "Take" } },
    enter: { keys: ["KeyW", "ArrowUp"], button: { label: "Door" } },
  },
  legend: { text: "where it thinks you are", swatch: HEAT_SWATCH },
  createScene,
  toStage: ({ director, state }: World, { x, y }) =>
    director.house.rooms[y]?.id === state.player.spot.room ? { x, y: CHEST_HEIGHT } : null,
  createSound: createSoundtrack,
  tally: tallyOf,
  status: statusOf,
  focus: ({ player }) => ({ x: player.spot.x, y: CHEST_HEIGHT }),
  verdict: verdictOf,
};
