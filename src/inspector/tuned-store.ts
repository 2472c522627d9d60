// Keeps tuned values in the browser's local storage, which may be full, switched off or damaged.
import type { TunedValues } from "../core/tuning.js";
import type { InspectorSpec } from "./spec.js";

export interface StoredTuning {
  /** What the person chose. */
  values: TunedValues;
  /** What the game had given each option that was changed: the kind's value, and those of agents who differed. */
  originals: TunedValues;
}

export function loadTuned(spec: InspectorSpec): StoredTuning {
  try {
    const key = keyOf(spec);
    const { values, originals } = JSON.parse((key && localStorage.getItem(key)) || "{}");
    return { values: valuesIn(values), originals: valuesIn(originals) };
  } catch {
    return { values: {}, originals: {} };
  }
}

export function storeTuned(spec: InspectorSpec, { values, originals }: StoredTuning): void {
  try {
    const key = keyOf(spec);
    if (!key) return;
    if (Object.keys(values).length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ values, originals }));
  } catch {
    // The values still last for as long as the page does.
  }
}

function keyOf({ tuning, storageKey = location.pathname }: InspectorSpec): string | null {
  return tuning && storageKey !== null ? `earshot.tuning.${storageKey}` : null;
}

/** Names and ranges are checked against the game, each time that the values are given to it. */
function valuesIn(stored: unknown): TunedValues {
  const entries = typeof stored === "object" && stored !== null ? Object.entries(stored) : [];
  return Object.fromEntries(
    entries.filter(([, value]) => ["number", "boolean", "string"].includes(typeof value)),
  );
}
