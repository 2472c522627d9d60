import { type Game, GAME_TICKS_PER_SECOND } from "earshot/playtest";
import type { Display } from "../../games/kit/display.js";
import { keyName, nameKeys } from "../../games/kit/key-names.js";
import type { KeyNames } from "../../games/kit/screen.js";
import { watchKeyboardLayout } from "./keyboard-layout.js";
import { create, element, setText } from "./page.js";
import type { Run } from "./run.js";

/** On a small screen the goal lies over a bar until the player starts, or for this many ticks. */
const OPENING_TICKS = 10 * GAME_TICKS_PER_SECOND;

/** Returns the names of the player's keys, which it keeps up to date, on the page too. */
export function introduce(name: string, display: Display): KeyNames {
  document.title = `${name} · Earshot`;
  setText("name", name);
  setText("legend-text", display.legend.text);
  element("swatch").style.background = display.legend.swatch;
  document.querySelector("main")!.addEventListener("pointerdown", endOpening);
  addEventListener("keydown", endOpening);
  return watchKeyboardLayout((names) => showKeys(display, names));
}

function showKeys({ goal, help }: Display, names: KeyNames): void {
  setText("goal", nameKeys(goal, names));
  for (const [device, pairs] of Object.entries(help)) {
    const hints = pairs.map(([press, does]) =>
      create("span", create("kbd", nameKeys(press, names)), ` ${does}`),
    );
    element(`${device}-help`).replaceChildren(...hints);
  }
  for (const hint of document.querySelectorAll<HTMLElement>("kbd[data-code]"))
    hint.textContent = hint.parentElement!.ariaKeyShortcuts = keyName(hint.dataset.code!, names);
}

function endOpening(): void {
  document.body.classList.toggle("begun", true);
}

/** The game on show is listed too, so that each link has the same place in every game. */
export function offerGames(games: readonly Game[], current: Game): void {
  const links = games.map((game) =>
    Object.assign(create("a", game.name), {
      href: `?${new URLSearchParams({ game: game.name })}`,
      ariaCurrent: game === current ? "page" : null,
    }),
  );
  element("games").replaceChildren(...links);
}

/** The level in the address may be none of these. */
export function offerLevels({ name, levels = {} }: Game, query: URLSearchParams): void {
  const [game, current] = [query.get("game") ?? name, query.get("level")];
  const names = Object.keys(levels);
  const links = names.map((level) =>
    Object.assign(create("a", level), {
      href: `?${new URLSearchParams({ game, level })}`,
      ariaCurrent: level === (current ?? names[0]) ? "page" : null,
    }),
  );
  element("levels").replaceChildren(...links);
}

export function updateHud({ game, recorder, view, camera }: Run, display: Display): void {
  const { world, recording } = recorder;
  if (recorder.tick > OPENING_TICKS) endOpening();
  setText("status", display.status(view));
  setText("seed", `seed ${recording.seed}`);
  const counters = Object.entries(display.tally(view));
  if (element("tally").textContent !== counters.flat().join("")) {
    const items = counters.map(([name, value]) => create("div", create("dt", name), create("dd", value)));
    element("tally").replaceChildren(...items);
  }

  const outcome = game.outcome(world);
  element("verdict").toggleAttribute("hidden", outcome === null);
  if (outcome === null) return;
  const { title, detail } = display.verdict(world);
  element("verdict").dataset.outcome = outcome;
  const focus = display.focus?.(view);
  const middle = element<HTMLCanvasElement>("screen").height / 2;
  const isFocusLow = focus && camera && (focus.y - camera.top) * camera.scale > middle;
  element("verdict").dataset.edge = isFocusLow ? "top" : "bottom";
  setText("verdict-title", title);
  setText("verdict-detail", detail);
}
