// Everything to do with levels, behind one button: what is wrong with this one, opening another, and painting.
import { type Level, type Problem, problemsOf } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { counted } from "../../counted.js";
import { attempt } from "../attempt.js";
import { create, element, notify, setText } from "../page.js";
import { changedWhen } from "../paint/draft-list.js";
import { offerPainting } from "../paint/painting.js";
import { OPENED, SERVED } from "../served.js";
import { box, button, openedSheet, openSheet } from "../sheet.js";
import { unstash } from "../stash.js";
import { type Destinations, openChooser } from "./chooser.js";
import { layersIn } from "./contents.js";
import { type Dropped, fromDrop, fromPicker } from "./dropped.js";
import { isMeshParcel, type MeshFiles, parseParcel } from "./mesh-level.js";
import { openDropped } from "./open-dropped.js";
import { hostOf, type Parcel, UnplayableError } from "./play-level.js";
import { describe, listProblems, thumbnailOf } from "./thumbnail.js";

export interface LevelTools {
  /** Call it once the page has its level, or has failed to get one. */
  start(level: Level | undefined): void;
  /** Shows a notice, which offers the painter if the error is about a level that parses. */
  readonly refuse: (message: string, error: unknown) => void;
  /** Opens a level with the files that it needs, or a recording, as if they had been dropped. */
  readonly openFiles: (files: readonly File[]) => Promise<void>;
  /** Tells a person who is painting that a served file has been saved. */
  tellOfSave(): void;
}

/** They work even if the game never starts. */
export function offerLevelTools(game: Game, source: string | null): LevelTools {
  let level: Level | undefined;
  let problems: Problem[] = [];
  const paintable = (): Level | undefined => (level?.grid.space ? undefined : level);
  const painting = offerPainting(game);
  const paint = (other: Level): void => {
    element("notice").hidden = true;
    painting.paintOther(other);
  };
  const refuse = (message: string, error: unknown): void =>
    notify(
      message,
      error instanceof UnplayableError ? [button("Open in the painter", () => paint(error.level))] : [],
    );
  const open = (dropped: Dropped | Promise<Dropped>): Promise<void> =>
    attempt(
      async () => openDropped({ game, paint }, await dropped),
      (message, error) => {
        // A sheet would hide the notice.
        openedSheet()?.close();
        refuse(message, error);
      },
    );

  async function showTools(): Promise<void> {
    const stashed = level && source === OPENED ? await unstash("level") : undefined;
    const opened = stashed ? parseParcel(stashed) : undefined;
    const [mesh, parcel] = opened && isMeshParcel(opened) ? [opened.source] : [undefined, opened];
    const draft = painting.draftOnShow();
    const hasLayers = parcel && layersIn(parcel, parcel.name).length > 0;
    const paintLabel = paintable() ? "Paint this level" : "Paint a level";
    const actions = [
      button("Open files…", () => pick({ multiple: true }, open)),
      button("Open a folder…", () => pick({ webkitdirectory: true }, open)),
      ...(hasLayers ? [button("Choose walls…", () => chooseAgain({ game, paint }, parcel))] : []),
      ...(mesh ? [button("Scale and up axis…", () => scaleAgain(game, mesh))] : []),
      ...(draft ? [button("Paint afresh", () => painting.paintAfresh())] : []),
      button(paintLabel, () => painting.paint(), "chief"),
    ];
    const reminder = draft
      ? [
          create(
            "p",
            `“${paintLabel}” continues your draft from ${changedWhen(draft)}. “Paint afresh” begins another.`,
          ),
        ]
      : [];
    const invitation = create(
      "p",
      `Drop a Tiled, LDtk or text map anywhere on the page, with its tilesets and templates, to play it in ${hostOf(game).name}. A .glb, .gltf or .obj file is played in 3D. It stays in this browser.`,
    );
    const about = level
      ? [box("plan", thumbnailOf(level)), create("p", describe(level)), listProblems(problems)]
      : [];
    openSheet(
      "tools",
      level?.name ?? "Your own level",
      ...about,
      box("drop", invitation),
      ...reminder,
      box("actions", ...actions),
    );
  }

  element("level-tools").hidden = false;
  element("level-tools").addEventListener("click", () => void showTools());
  acceptDrops((transfer) => void open(fromDrop(transfer)));
  element("paint-instead").addEventListener("click", () => painting.paint());
  return {
    start(shown) {
      level = shown;
      problems = level ? problemsOf(level) : [];
      element("paint-instead").hidden = !paintable();
      tellOfProblems(problems, source);
      painting.start(paintable(), source === SERVED);
    },
    refuse,
    openFiles: (files) => open(fromPicker(files)),
    tellOfSave: () =>
      painting.tell(
        "Your file was saved. This draft stays as it is, and the game loads the save when you close the painter.",
      ),
  };
}

function tellOfProblems(problems: readonly Problem[], source: string | null): void {
  if (problems.length === 0) return;
  const count = counted(problems.length, "problem");
  setText("problem-count", count);
  if (source === OPENED || source === SERVED)
    notify(problems[0].message + (problems.length > 1 ? ` “Level” lists all ${count}.` : ""));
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

function chooseAgain(to: Destinations, { file, source, files, ...chosen }: Parcel): Promise<void> {
  const texts = Object.entries({ ...files, [file]: source });
  return openChooser(
    to,
    new Map(texts.map(([path, text]) => [path, new File([text], path)])),
    [file],
    chosen,
  );
}

async function scaleAgain(game: Game, mesh: MeshFiles): Promise<void> {
  const { openMeshChooser } = await import("./mesh-chooser.js");
  await openMeshChooser(game, new Map([[mesh.file, async () => mesh]]), mesh);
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
