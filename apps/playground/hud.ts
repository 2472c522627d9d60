import type { Game } from "earshot/playtest";
import type { Display } from "../../games/kit/display.js";
import { create, element, setText } from "./page.js";
import type { Run } from "./run.js";

export function introduce(name: string, { goal, help, legend }: Display): void {
  document.title = `${name} · Earshot`;
  setText("name", name);
  setText("goal", goal);
  for (const [device, pairs] of Object.entries(help)) {
    const hints = pairs.map(([press, does]) => create("span", create("kbd", press), ` ${does}`));
    element(`${device}-help`).replaceChildren(...hints);
  }
  setText("legend-text", legend.text);
  element("swatch").style.background = legend.swatch;
}

export function offerGames(names: readonly string[]): void {
  const links = names.map((game) =>
    Object.assign(create("a", game), { href: `?${new URLSearchParams({ game })}` }),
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
  const isFocusLow = focus && camera && focus.y > (camera.top + camera.bottom) / 2;
  element("verdict").dataset.edge = isFocusLow ? "top" : "bottom";
  setText("verdict-title", title);
  setText("verdict-detail", detail);
}
