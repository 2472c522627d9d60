// Asks for a 3D file's scale and up axis, and shows the floor and the problems that each answer gives.
import { InputError, parseOption } from "earshot";
import { problemsOf } from "earshot/levels";
import { BAKE_OPTIONS, isBakedLevel, loadMeshLevel, type MeshLevel } from "earshot/mesh";
import type { Game } from "earshot/playtest";
import { refuseAt } from "../../../src/levels/files/place.js";
import { attempt } from "../attempt.js";
import { create } from "../page.js";
import { box, button, openSheet } from "../sheet.js";
import type { MeshFiles } from "./mesh-level.js";
import { hostOf, playMeshLevel } from "./play-level.js";
import { describe, listProblems, thumbnailOf } from "./thumbnail.js";

/** How the library ends its refusal of a .gltf whose buffer is missing. */
const NOT_GIVEN = 'Pass it in "files"';

/** A scale is tried once no key has been pressed for this many milliseconds. */
const TYPING_PAUSE = 400;

/** By path, a way to get each 3D file that there is to choose from. */
export type MeshChoices = ReadonlyMap<string, () => Promise<MeshFiles>>;

export function openMeshChooser(
  game: Game,
  choices: MeshChoices,
  chosen: Pick<MeshFiles, "scale" | "up"> = {},
): Promise<void> {
  const paths = [...choices.keys()];
  const file = create("select", ...paths.map((path) => new Option(path, path)));
  const scale = Object.assign(create("input"), {
    type: "number",
    step: "any",
    min: "0",
    value: String(chosen.scale ?? 1),
  });
  const up = Object.assign(create("select", new Option("Y", "y"), new Option("Z", "z")), {
    value: chosen.up ?? "y",
  });
  const fileRow = Object.assign(create("label", "File", file), { hidden: paths.length < 2 });
  const rows = [
    create("label", create("span", "Scale, in metres to a unit"), scale),
    create("label", create("span", "Up axis"), up),
  ];
  const [plan, problems] = [box("plan"), box("problems")];
  const verdict = Object.assign(create("p"), { ariaLive: "polite" });
  let baked: { level: MeshLevel; source: MeshFiles } | undefined;
  let typing: number | undefined;
  let work = Promise.resolve();

  const say = (textContent: string, className = ""): unknown =>
    Object.assign(verdict, { textContent, className });
  const refuse = (message: string): unknown => say(message, "bad");
  const play = button(`Play in ${hostOf(game, true).name}`, start, "chief");

  async function start(): Promise<void> {
    await (typing === undefined ? work : queue());
    const ready = baked;
    if (ready) await attempt(() => playMeshLevel(game, ready.level, ready.source), refuse);
  }
  async function bake(): Promise<void> {
    baked = undefined;
    for (const part of [plan, problems]) part.replaceChildren();
    say("Baking…");
    const files = await choices.get(file.value)!();
    const isBaked = isBakedLevel(files.bytes);
    for (const row of rows) row.hidden = isBaked;
    const source: MeshFiles = isBaked
      ? files
      : {
          ...files,
          scale: Number(parseOption(BAKE_OPTIONS, "scale", scale.value)),
          up: up.value as "y" | "z",
        };
    const level = await bakeFiles(source);
    baked = { level, source };
    plan.replaceChildren(thumbnailOf(level));
    problems.replaceChildren(listProblems(problemsOf(level)));
    say(describe(level));
  }
  /** One at a time, so that a slow bake cannot overtake a later choice. */
  function queue(): Promise<void> {
    clearTimeout(typing);
    typing = undefined;
    return (work = work.then(() => attempt(bake, refuse)).then(() => void (play.disabled = !baked)));
  }

  for (const field of [file, up]) field.addEventListener("change", () => void queue());
  // A bake on leaving the field would move the button from under the pointer that is pressing it.
  scale.addEventListener("input", () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => void queue(), TYPING_PAUSE);
    play.disabled = false;
  });
  const title = paths.length > 1 ? "Choose a level" : `Open ${paths[0].split("/").at(-1)}`;
  openSheet(
    "chooser",
    title,
    box("columns", box("choices", fileRow, ...rows), plan),
    verdict,
    problems,
    box("actions", play),
  );
  return queue();
}

async function bakeFiles({ bytes, ...options }: MeshFiles): Promise<MeshLevel> {
  const draco = (): never =>
    refuseAt(
      options.file,
      "It is compressed with Draco, which this page cannot unpack. Export it without compression, or run " +
        `"npm install draco3dgltf" and then "earshot play --level ${options.file}".`,
    );
  return loadMeshLevel(bytes, { ...options, draco }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(NOT_GIVEN, "Drop it together with the level"));
  });
}
