import { readSave, writeSave } from "../../core/save.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import type { RoomNoise } from "../../space/rooms/room-acoustics.js";
import { assembleStalker, type Stalker, stalkerAtRest } from "./stalker.js";
import type { StalkerState } from "./state.js";
import { buildTables } from "./tables.js";

const FORMAT = { name: "earshot-stalker", version: 1 };

interface StalkerSave {
  readonly stalker: StalkerState;
  readonly noises: TimedQueue<RoomNoise>;
}

/** JSON text from which the stalker continues bit for bit. The house, as it knows it, is in there too. */
export function saveStalker(stalker: Stalker): string {
  const { state, noises } = stalkerAtRest(stalker, "saveStalker");
  const save: StalkerSave = { stalker: state, noises };
  return writeSave(FORMAT, save);
}

export function restoreStalker(text: string): Stalker {
  const { stalker, noises } = readSave<StalkerSave>(FORMAT, text);
  return assembleStalker(stalker, noises, buildTables(stalker.lore, stalker.options, stalker.isRitualDone));
}
