// Everything to do with levels, behind one button: what is wrong with this one, opening another, and painting.
import { type Level, type Problem, problemsOf } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { counted } from "../../counted.js";
import { attempt } from "../attempt.js";
import { create, element, notify, setText } from "../page.js";
import { createPainter } from "../paint/painter.js";
import { OPENED, SERVED } from "../served.js";
import { box, button, openedSheet, openSheet } from "../sheet.js";
import { unstash } from "../stash.js";
import { openChooser } from "./chooser.js";
import { layersIn } from "./contents.js";
import { type Dropped, fromDrop, fromPicker } from "./dropped.js";
import { openDropped } from "./open-dropped.js";
import { hostOf, type Parcel } from "./play-level.js";
import { describe, thumbnailOf } from "./thumbnail.js";

const MOST_LISTED = 50;

/** They work even if the game never starts. Returns the way to tell them of its level, once it has one. */
export function offerLevelTools(game: Game, source: string | null): (level: Level | undefined) => void {
  let level: Level | undefined;
  let problems: Problem[] = [];
  let paint: (() => void) | undefined;
  const open = (dropped: Dropped | Promise<Dropped>): Promise<void> => {
    openedSheet()?.close();
    return attempt(async () => openDropped(game, await dropped), notify);
  };

  async function showTools(): Promise<void> {
    const parcel: Parcel | undefined =
      level && source === OPENED ? JSON.parse((await unstash("level"))!) : undefined;
    const hasLayers = parcel && layersIn(parcel, parcel.name).length > 0;
    const actions = [
      button("Open files…", () => pick({ multiple: true }, open)),
      button("Open a folder…", () => pick({ webkitdirectory: true }, open)),
      ...(hasLayers ? [button("Choose walls…", () => chooseAgain(game, parcel))] : []),
      button(
        level ? "Paint this level" : "Paint a level",
        () => (paint ??= createPainter(game, level))(),
        "chief",
      ),
    ];
    const invitation = create(
      "p",
      `Drop a Tiled, LDtk or text map anywhere on the page, with its tilesets and templates, to play it in ${hostOf(game).name}. It stays in this browser.`,
    );
    const about = level
      ? [box("plan", thumbnailOf(level)), create("p", describe(level)), listOf(problems)]
      : [];
    openSheet(
      "tools",
      level?.name ?? "Your own level",
      ...about,
      box("drop", invitation),
      box("actions", ...actions),
    );
  }

  element("level-tools").hidden = false;
  element("level-tools").addEventListener("click", () => void showTools());
  acceptDrops((transfer) => void open(fromDrop(transfer)));
  return (shown) => {
    level = shown;
    problems = level ? problemsOf(level) : [];
    if (problems.length === 0) return;
    const count = counted(problems.length, "problem");
    setText("problem-count", count);
    if (source === OPENED || source === SERVED)
      notify(problems[0].message + (problems.length > 1 ? ` “Level” lists all ${count}.` : ""));
  };
}

function listOf(problems: readonly Problem[]): HTMLElement {
  if (problems.length === 0) return create("p", "No problems found.");
  const lines = problems.slice(0, MOST_LISTED).map(({ message }) => message);
  if (problems.length > MOST_LISTED) lines.push(`And ${problems.length - MOST_LISTED} more.`);
  return Object.assign(create("ul", ...lines.map((line) => create("li", line))), { ariaLabel: "Problems" });
}

function pick(
  kind: { multiple: true } | { webkitdirectory: true },
  open: (dropped: Dropped) => unknown,
): void {
  const picker = Object.assign(create("input"), { type: "file", hidden: true }, kind);
  picker.addEventListener("change", () => open(fromPicker(Array.from(picker.files ?? []))));
  openedSheet()?.append(picker);
  picker.click();
}

function chooseAgain(game: Game, { file, source, files, ...chosen }: Parcel): Promise<void> {
  const texts = Object.entries({ ...files, [file]: source });
  return openChooser(
    game,
    new Map(texts.map(([path, text]) => [path, new File([text], path)])),
    [file],
    chosen,
  );
}

function acceptDrops(onDrop: (transfer: DataTransfer) => void): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element("drop-hint").hidden = type !== "dragover";
      if (type === "drop") onDrop(event.dataTransfer);
    });
  }
}
