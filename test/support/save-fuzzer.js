// Edits saves as a player might, and gives each a new checksum. An edited save must be refused, or open and play.
import { createContext, runInContext } from "node:vm";
import { createRandom, InputError, randomIndex, readSave, writeSave } from "earshot";

/** For one edited save, in milliseconds. It allows for a busy machine. */
const PATIENCE = 20_000;

const isObject = (value) => typeof value === "object" && value !== null;
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
const isSequence = (value) => isList(value) || typeof value === "string";

/** A number is replaced. In a list, an item is. */
const setTo = (values) => (place, pick) => {
  const { holder, key } = place;
  if (isList(holder[key]) && holder[key].length > 0)
    holder[key][pick([...holder[key].keys()])] = pick(values);
  else holder[key] = pick(values);
};

/** Each changes `holder[key]`. `pick` draws from a list, and `places` are all the places in the save. */
const EDITS = {
  drop: ({ holder, key }) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  swap({ holder, key }, pick, places) {
    const alike = places.filter((place) => typeof place.holder[place.key] === typeof holder[key]);
    const other = pick(pick([alike, alike.filter((place) => place.holder === holder), places]));
    [holder[key], other.holder[other.key]] = structuredClone([other.holder[other.key], holder[key]]);
  },
  retype({ holder, key }, pick) {
    const others = [null, undefined, true, 0, 1, "", "7", "constructor", "__proto__", [], [0], [[]], {}];
    holder[key] = pick([...others, { length: 1e9 }, new Uint8Array(3), new Float64Array(1), [holder[key]]]);
  },
  huge: setTo([255, 1000, 65_535, 1e6, 2 ** 31 - 1, 1e12, 1e15, 1e20, 1e308, Infinity]),
  negative: setTo([-0, -1, -2, -1e9, -1e308, -Infinity]),
  NaN: setTo([NaN]),
  nudge({ holder, key }, pick) {
    const value = holder[key];
    if (typeof value === "boolean") holder[key] = !value;
    else if (typeof value === "number") holder[key] = pick([value + 1, value - 1, value + 0.5, 0, 1e-300]);
    else setTo([0, 1, 2, 3, 4, 5, 9])({ holder, key }, pick);
  },
  duplicate({ holder, key }, pick) {
    const value = holder[key];
    const copies = Array.from({ length: pick([1, 1, 300]) }, () => structuredClone(value));
    if (Array.isArray(holder)) holder.splice(key, 0, ...copies);
    else if (isList(value)) holder[key] = value.constructor.from([...value, ...value]);
    else if (typeof value === "string") holder[key] += value;
    else holder[pick(["width", "extra", `${key}2`])] = copies[0];
  },
  truncate({ holder, key }, pick) {
    const value = holder[key];
    if (isSequence(value)) holder[key] = value.slice(0, pick([0, 1, value.length >> 1, -1]));
    else holder[key] = isObject(value) ? Object.fromEntries(Object.entries(value).slice(0, -1)) : 0;
  },
};

/** Every value that an object or a list holds. Its `field` is its path without the indices. */
function placesIn(holder, path) {
  if (!isObject(holder) || ArrayBuffer.isView(holder)) return [];
  return Object.keys(holder).flatMap((key) => {
    const own = Array.isArray(holder) ? `${path}[${key}]` : `${path}.${key}`;
    return [{ holder, key, path: own, field: own.replace(/\d+/g, "") }, ...placesIn(holder[key], own)];
  });
}

/** A save with its body changed by `edit`, which may also return another body, and with a checksum to match. */
export function resave(text, edit) {
  const { format: name, version } = JSON.parse(text);
  const body = readSave({ name, version }, text);
  return writeSave({ name, version }, edit(body) ?? body);
}

/** Makes from one to three edits. Each field is as likely, however many items of a list have it. */
function editSave(text, seed) {
  const random = createRandom(seed, "save fuzzer");
  const pick = (choices) => choices[randomIndex(random, choices.length)];
  const edits = [];
  const edited = resave(text, (body) => {
    const root = { body };
    for (let left = pick([1, 1, 1, 2, 3]); left > 0 && "body" in root; left--) {
      const places = placesIn(root, "");
      const field = pick([...new Set(places.map((place) => place.field))]);
      const [place, name] = [pick(places.filter((each) => each.field === field)), pick(Object.keys(EDITS))];
      EDITS[name](place, pick, places);
      edits.push(`${name} ${place.path.slice(1)}`);
    }
    return root.body ?? false;
  });
  return { text: edited, edits };
}

/**
 * Tries `runs` edits of some saves. `open(text)` may throw an `InputError`, and `play(opened)` may not throw at all.
 * It returns the counts, and a line for each fault with the seed that `editSave` needs to make it again.
 */
export function fuzzSaves(texts, { open, play, runs, firstSeed = 0 }) {
  const result = { opened: 0, refused: 0, faults: [] };
  const attempt = (text) => {
    let thing;
    try {
      thing = open(text);
    } catch (error) {
      if (error instanceof InputError) return "refused";
      throw error;
    }
    play(thing);
    return "opened";
  };
  // A script's timeout is the only way to stop a loop that never ends on this thread.
  const context = createContext();
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const { text, edits } = editSave(texts[seed % texts.length], seed);
    try {
      context.work = () => attempt(text);
      result[runInContext("work()", context, { timeout: PATIENCE })]++;
    } catch (error) {
      result.faults.push(`seed ${seed}, ${edits.join(", ")}: ${String(error)}`);
    }
  }
  return result;
}
