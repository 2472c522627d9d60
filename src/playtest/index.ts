export { type Bot, type Game, GAME_TICKS_PER_SECOND, type Outcome, type Setup } from "./game.js";
