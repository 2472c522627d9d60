// Asks which file, which level and which layers, and shows what each answer would give.
import type { Level, LevelOptions } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { HOW_TO_CHOOSE } from "../../../src/levels/walls/suggest-walls.js";
import { attempt } from "../attempt.js";
import { create } from "../page.js";
import { box, button, openSheet } from "../sheet.js";
import { layersIn, levelNamesIn } from "./contents.js";
import { type Dropped, gatherDropped, textOf } from "./dropped.js";
import { hostOf, type Parcel, playLevel, unwrap } from "./play-level.js";
import { describe, thumbnailOf } from "./thumbnail.js";

const ROLES = { "": "—", walls: "Walls", more: "More walls", lowWalls: "Low walls" };
const NO_WALLS = "Nothing in the file says which cells are walls. Choose one layer or more.";

/** Where a level that is opened can go. */
export interface Destinations {
  readonly game: Game;
  readonly paint: (level: Level) => void;
}

export async function openChooser(
  { game, paint }: Destinations,
  dropped: Dropped,
  paths: readonly string[],
  chosen: LevelOptions = {},
): Promise<void> {
  const [file, level] = [create("select", ...paths.map((path) => new Option(path, path))), create("select")];
  const [fileRow, levelRow] = [create("label", "File", file), create("label", "Level", level)];
  const [layers, plan] = [box("layers"), box("plan")];
  const verdict = Object.assign(create("p"), { ariaLive: "polite" });
  const play = button(
    `Play in ${hostOf(game).name}`,
    () => attempt(() => playLevel(game, parcel!), refuse),
    "chief",
  );
  const edit = button("Open in the painter", () => paint(unwrap(parcel!)));
  /** By layer. It outlasts a change of level, since a project's levels have the same layers. */
  const roles = new Map<string, string>();
  for (const role of ["walls", "lowWalls"] as const) {
    for (const selector of [chosen[role] ?? []].flat().map(String)) {
      if (role === "walls" && selector.startsWith("+")) roles.set(selector.slice(1), "more");
      else roles.set(selector, role);
    }
  }
  /** What the command line chose, which may be a part of a layer that is not listed. */
  const given = [...roles.keys()];
  let parcel: Parcel | undefined;
  let work = Promise.resolve();

  function refuse(message: string): void {
    const asksForWalls = message.includes(HOW_TO_CHOOSE);
    Object.assign(verdict, {
      textContent: asksForWalls ? NO_WALLS : message,
      className: asksForWalls ? "" : "bad",
    });
    play.disabled = true;
  }
  /** One at a time, so that a slow file cannot overtake a later choice. */
  function queue(step: () => unknown): Promise<void> {
    const afresh = (): unknown => {
      plan.replaceChildren();
      play.disabled = edit.disabled = true;
      return step();
    };
    return (work = work.then(() => attempt(afresh, refuse)));
  }

  async function readFile(): Promise<void> {
    levelRow.hidden = true;
    layers.replaceChildren();
    const names = levelNamesIn(file.value, await textOf(dropped.get(file.value)!));
    level.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen.name)));
    levelRow.hidden = names.length < 2;
    await readLevel();
  }
  async function readLevel(): Promise<void> {
    layers.replaceChildren();
    const name = level.value || undefined;
    const files = await gatherDropped(dropped, file.value, name);
    const names = [...new Set([...layersIn(files, name), ...given])];
    const preview = (): void => {
      const [only, more, lowWalls] = ["walls", "more", "lowWalls"].map((role) =>
        names.filter((each) => roles.get(each) === role),
      );
      const walls = [...only, ...more.map((selector) => `+${selector}`)];
      const read = unwrap((parcel = { ...files, name, walls, lowWalls }));
      plan.replaceChildren(thumbnailOf(read));
      Object.assign(verdict, { textContent: describe(read), className: "" });
      play.disabled = edit.disabled = false;
    };
    layers.replaceChildren(...names.map((layer) => rowFor(layer, roles, () => void queue(preview))));
    preview();
  }

  fileRow.hidden = paths.length < 2;
  file.addEventListener("change", () => void queue(readFile));
  level.addEventListener("change", () => void queue(readLevel));
  await queue(readFile);
  const title = paths.length > 1 ? "Choose a level" : `Open ${dropped.get(paths[0])!.name}`;
  openSheet(
    "chooser",
    title,
    box("columns", box("choices", fileRow, levelRow, layers), plan),
    verdict,
    box("actions", edit, play),
  );
}

function rowFor(layer: string, roles: Map<string, string>, onChange: () => void): HTMLElement {
  const options = Object.entries(ROLES).map(([role, label]) => new Option(label, role));
  const select = Object.assign(create("select", ...options), {
    value: roles.get(layer) ?? "",
    ariaLabel: layer,
  });
  select.addEventListener("change", () => {
    roles.set(layer, select.value);
    onChange();
  });
  return create("label", create("span", layer.replace(/:0$/, ", where it is not painted")), select);
}
