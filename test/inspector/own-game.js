// A user's own game, with the inspector over it and a guard whose name is markup.
import {
  createGrid,
  createSquad,
  restoreSquad,
  saveSquad,
  SQUAD_TUNING,
  stepSquad,
  tuneSquad,
} from "earshot";
import { mountInspector } from "earshot/inspector";

const id = '<img src="x" onerror="window.isHacked = true">';
const grid = createGrid({ width: 30, height: 16, blocked: (x, y) => x === 14 && y > 3 });
let squad = createSquad(grid, { guards: [{ id, position: { x: 4.5, y: 9.5 }, facing: 0 }] });
const spec = {
  over: document.querySelector("canvas"),
  npcs: () => [squad],
  toScreen: ({ x, y }) => ({ x: x * 24, y: y * 24 }),
  save: () => saveSquad(squad),
  restore: (text) => (squad = restoreSquad(grid, text)),
  tuning: { options: SQUAD_TUNING, tune: (changes) => tuneSquad(squad, changes) },
};

window.game = {
  id,
  keys: [],
  squad: () => squad,
  mount: (changes) => void (window.game.inspector = mountInspector({ ...spec, ...changes })),
};
addEventListener("keydown", ({ key }) => window.game.keys.push(key));
requestAnimationFrame(function frame() {
  const targets = [{ id: `${id} too`, position: { x: 12.5, y: 9.5 } }];
  stepSquad(squad, window.game.inspector?.pace(0.1) ?? 0, { targets });
  requestAnimationFrame(frame);
});
