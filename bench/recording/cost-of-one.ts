// Run in a process of its own. A user's has one game, and the engine compiles the recorder for the games that it has seen.
import { games } from "../built.js";
import { costOf } from "./cost.js";

const [name, seed] = process.argv.slice(2);
const game = games.find((game) => game.name === name)!;
console.log(JSON.stringify(costOf(game, Number(seed))));
