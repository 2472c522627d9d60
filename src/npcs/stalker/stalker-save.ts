import { readSave, writeSave } from "../../core/save.js";
import { buildTables } from "./mind.js";
import { assembleStalker, type Stalker } from "./stalker.js";

const FORMAT = { name: "earshot-stalker", version: 1 };

/** JSON text from which the stalker continues bit for bit. The house, as it knows it, is in there too. */
export function saveStalker({ inner: { state, noises } }: Stalker): string {
  return writeSave(FORMAT, { stalker: state, noises });
}

export function restoreStalker(text: string): Stalker {
  const { stalker, noises } = readSave<{
    stalker: Stalker["inner"]["state"];
    noises: Stalker["inner"]["noises"];
  }>(FORMAT, text);
  return assembleStalker(stalker, noises, buildTables(stalker.lore, stalker.options, stalker.isRitualDone));
}
