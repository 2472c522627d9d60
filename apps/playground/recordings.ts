// Saving the run in hand as a file, and opening one.
import { InputError } from "earshot";
import {
  type BakeOpener,
  type Game,
  GAME_TICKS_PER_SECOND,
  openRecording,
  readRecording,
  type Recording,
  saveRecording,
} from "earshot/playtest";
import { within } from "../../src/core/input-error.js";
import { bakeOpenerFor } from "../bake-opener.js";
import { listenToButtons } from "./buttons.js";
import { download } from "./download.js";
import { element, notify } from "./page.js";
import { chooseGame } from "./request.js";
import type { Run } from "./run.js";
import { OPENED, SERVED } from "./served.js";
import { stash } from "./stash.js";

/** A browser cannot hold a much longer string. */
const MOST_BYTES = 500_000_000;

/** Open takes whatever can be dropped on the page, so `open` is given the files. */
export function offerRecordings(runInHand: () => Run, open: (files: readonly File[]) => unknown): void {
  const picker = element<HTMLInputElement>("recording-file");
  listenToButtons({ "save-recording": () => save(runInHand()), "open-recording": () => picker.click() });
  picker.addEventListener("change", () => {
    const files = Array.from(picker.files ?? []);
    picker.value = "";
    if (files.length > 0) open(files);
  });
}

/** The page is left only once the file has proved to open, so a bad one does not disturb the game in hand. */
export async function openFile(file: File, onShow: Game): Promise<void> {
  if (file.size > MOST_BYTES)
    throw new InputError(`${file.name} is over 500 MB, which is more than any recording.`);
  const text = await file.text();
  const recording = within(file.name, () => readRecording(text));
  const openBake = await bakeOpenerFor(recording.level);
  const game = within(file.name, () => provenGame(recording, onShow, openBake));
  await stash("recording", text);
  location.search = String(new URLSearchParams({ game, recording: OPENED }));
}

export function tellOfDifference({ recorder: { differsAt } }: Run): void {
  if (differsAt === null) return;
  const seconds = (differsAt / GAME_TICKS_PER_SECOND).toFixed(1);
  notify(
    `This version plays the recording otherwise from tick ${differsAt}, ${seconds} s in. Its keyframes are as they were recorded.`,
  );
}

/** What the address calls the recording's game. */
function provenGame(recording: Recording, onShow: Game, openBake: BakeOpener | undefined): string {
  const isOwn = recording.game === onShow.name && new URLSearchParams(location.search).get("game") === SERVED;
  openRecording(isOwn ? onShow : chooseGame(recording.game), recording, undefined, openBake);
  return isOwn ? SERVED : recording.game;
}

function save({ recorder }: Run): void {
  const { game, seed } = recorder.recording;
  download(`${game}-${seed}.recording.json`, "application/json", saveRecording(recorder));
}
