import { resolveOptions, type Settings } from "../../core/options.js";
import { checkAtRest } from "../at-rest.js";
import { carryOn } from "./news.js";
import { STALKER_OPTIONS } from "./options.js";
import { type Stalker, updateView } from "./stalker.js";
import { onlySearches } from "./suspicion.js";
import { buildTables } from "./tables.js";

type Tuned = Settings<typeof STALKER_OPTIONS>;

/** Changes any of `STALKER_OPTIONS`, and returns them all as they then are. */
export function tuneStalker(stalker: Stalker, changes: Partial<Tuned> = {}): Tuned {
  checkAtRest("Stalker", stalker, "tuneStalker");
  const { inner } = stalker;
  const { state } = inner;
  const tuned = resolveOptions(STALKER_OPTIONS, changes, state.options);
  if (Object.keys(changes).length === 0) return tuned;
  const options = Object.freeze({ ...state.options, ...tuned });
  inner.tables = buildTables(state.lore, options, state.isRitualDone);
  stalker.options = state.options = options;
  const isHunting = state.name === "stalking" || state.name === "pursuing";
  if (isHunting && onlySearches(state)) carryOn(stalker, "searching");
  updateView(stalker);
  return tuned;
}
