import { readdirSync, readFileSync } from "node:fs";
import * as earshot from "earshot";
import * as playtest from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { takeInventory } from "../../bench/soak/inventory.ts";
import { hunt } from "../../games/hunt/hunt.js";
import { formatsWith, play, sampleOf, yard } from "./formats.js";

const { createRandom, InputError, randomIndex } = earshot;
const FORMATS = formatsWith(hunt);
const SAMPLES = readdirSync("test/fixtures").map((file) => [
  file,
  readFileSync(`test/fixtures/${file}`, "utf8"),
]);
const REMEDY = "Old saves would not open whole. See Stored formats in docs/contributing.md";

const isObject = (value) => typeof value === "object" && value !== null;
const bodyOf = (text) => JSON.parse(text).body;

/**
 * The fields of `fresh` that `old` lacks. A list is judged by what all its items have, and JSON text by what it holds.
 * A save of an older version inside another is upgraded only when it is opened, which its own sample tests.
 */
function missingFields(fresh, old, path = "body") {
  if ([fresh, old].every((text) => typeof text === "string" && /^"?\{/.test(text)))
    return missingFields(JSON.parse(fresh), JSON.parse(old), path);
  if (!isObject(fresh) || !isObject(old) || old.version < fresh.version) return [];
  if (Array.isArray(fresh)) {
    const [first = [], ...others] = fresh.map((item) => missingFields(item, old[0], `${path}[0]`));
    return first.filter((field) => others.every((missing) => missing.includes(field)));
  }
  return Object.keys(fresh).flatMap((key) =>
    key in old ? missingFields(fresh[key], old[key], `${path}.${key}`) : `${path}.${key}`,
  );
}

const pick = (object, fields) => Object.fromEntries(fields.split(" ").map((field) => [field, object[field]]));
const moverOf = (old) => ({
  ...pick(old, "id position facing velocity random behavior data alert"),
  path: old.trip,
});

/** For a sample whose fields have moved: where today's body must have its contents. */
const RENAMED = {
  "earshot-squad-1.json": ({ squad: { clock, guards, knowledge, options, guardOptions } }) => ({
    state: {
      clock,
      kinds: [{ options: { ...options, ...guardOptions } }],
      factions: [{ knowledge: { tracks: knowledge.tracks, ladders: [knowledge.ladder] } }, { id: "player" }],
      agents: guards.map((guard, i) => ({
        ...moverOf(guard),
        ...pick(guard, "state route post contacts claim"),
        // The ready-made branches begin again. test/guards/patrol-saves.test.js tests what a tree keeps.
        behavior: pick(guard.behavior, "time random"),
        doors: i === 1 ? [{ door: "gate", stage: "asked" }] : [],
      })),
    },
  }),
  "earshot-crowd-1.json": ({ crowd: { clock, bystanders, programme, bystanderOptions } }) => ({
    state: {
      clock,
      kinds: [{ options: bystanderOptions, common: { programme } }],
      agents: bystanders.map((guest, i) => ({
        ...moverOf(guest),
        knowledge: { ladders: [guest.ladder] },
        memory: { ...pick(guest, "needs temperament activity goal"), seats: i === 0 ? [1] : [] },
      })),
    },
  }),
  "earshot-companion-1.json": ({ state }) => ({
    state: {
      clock: { step: state.clock.step / 3, tick: state.clock.tick * 3 },
      kinds: [{ options: { ...state.options, opensDoors: false, closesDoors: false } }],
      agents: [
        {
          ...pick(state, "position facing random behavior"),
          memory: pick(state, "needs known goal plan progress"),
        },
      ],
    },
  }),
};

/** Every object and list in a save, its envelope included, with each of its keys. */
function placesIn(value) {
  return isObject(value) ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];
}

function withKeys(arrange, value) {
  if (Array.isArray(value)) return value.map((item) => withKeys(arrange, item));
  if (!isObject(value)) return value;
  return Object.fromEntries(arrange(Object.keys(value)).map((key) => [key, withKeys(arrange, value[key])]));
}

const EDITS = {
  "taken out": (holder, key) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  "of another type": (holder, key) => (holder[key] = typeof holder[key] === "string" ? 7 : "seven"),
  "made longer": (holder, key) =>
    (holder[key] = Array.isArray(holder[key]) ? [...holder[key], 0] : `${JSON.stringify(holder[key])}AAAA`),
};

function expectRefusal(open, cause) {
  expect(open).toThrow(InputError);
  expect(open).toThrow(cause);
}

test("every function that saves has a format here, and a sample of the version that it writes", () => {
  // `saveWorldOfKind` writes whichever format it is given.
  const savers = Object.entries({ ...earshot, ...playtest }).filter(([name]) =>
    /^save(?!WorldOfKind)[A-Z]/.test(name),
  );
  expect(new Set(Object.values(FORMATS).map(({ save }) => save))).toEqual(
    new Set(savers.map(([, save]) => save)),
  );
  for (const [name, { create, save }] of Object.entries(FORMATS)) {
    const { format, version } = JSON.parse(save(create()));
    expect(format).toBe(name);
    expect(
      SAMPLES.map(([file]) => file),
      "Run: npm run samples",
    ).toContain(`${name}-${version}.json`);
  }
});

test.each(SAMPLES)("the sample %s opens whole, and plays on", (file, text) => {
  const format = FORMATS[JSON.parse(text).format];
  const thing = format.restore(text);
  const reopened = format.save(thing);
  const missing = missingFields(bodyOf(format.save(format.create())), bodyOf(reopened));
  // A crowd's programme is the game's own, and its optional fields may be absent.
  expect(
    missing.filter((field) => !field.includes(".programme.")),
    REMEDY,
  ).toEqual([]);
  expect(thing.restarted ?? [], REMEDY).toEqual([]);
  // A level's fingerprint is kept inside its stamp.
  const { level, ...kept } = bodyOf(text);
  expect(bodyOf(reopened), REMEDY).toMatchObject(RENAMED[file]?.(kept) ?? kept);
  expect([bodyOf(reopened).level, bodyOf(reopened).level?.fingerprint], REMEDY).toContainEqual(level);
  // Only an upgrade may add to it.
  const [was, is] = [text, reopened].map((save) => JSON.parse(save));
  expect(is.checksum === was.checksum, REMEDY).toBe(is.version === was.version);

  play(format, thing, 12);
  expect(() => takeInventory(thing), REMEDY).not.toThrow();
  expect(bodyOf(format.save(thing))).not.toEqual(bodyOf(text));
});

test("a sample that lacks a field of today's state would be found out", () => {
  const { create, save } = FORMATS["earshot-squad"];
  const [fresh, old] = [bodyOf(save(create())), bodyOf(save(create()))];
  delete old.state.kinds[0].options.speed;
  expect(missingFields(fresh, old)).toEqual(["body.state.kinds[0].options.speed"]);
});

describe.each(Object.entries(FORMATS))("%s", (name, format) => {
  const text = sampleOf(format);
  const opening = (given, grid) => () => format.restore(given, grid);

  test("plays on alike after a byte-order mark, CRLF, pretty-printing or a new order of keys", () => {
    const endOf = (given) => JSON.parse(format.save(play(format, format.restore(given), 12))).checksum;
    const [save, expected] = [JSON.parse(text), endOf(text)];
    expect(endOf(`\uFEFF${JSON.stringify(save, null, "\t")}\n`.replaceAll("\n", "\r\n"))).toBe(expected);
    for (const arrange of [(keys) => keys.toSorted(), (keys) => keys.toReversed()])
      expect(endOf(JSON.stringify(withKeys(arrange, save)))).toBe(expected);
  });

  test("is refused if it is empty, cut short, in UTF-16 or no save at all", () => {
    expectRefusal(opening(""), /is empty/);
    for (const length of [1, text.length >> 1, text.length - 1])
      expectRefusal(opening(text.slice(0, length)), /cut short/);
    for (const stored of [text, JSON.stringify(JSON.parse(text), null, 2)])
      expectRefusal(opening(Buffer.from(`\uFEFF${stored}`, "utf16le").toString()), /UTF-16/);
    expectRefusal(opening('{ "format": "map", "layers": [] }'), /Earshot did not write it/);
    expectRefusal(opening(null), /must be the text that saving returned, but is null/);
  });

  test.each(Object.entries(EDITS))("is refused with any part %s", (_, edit) => {
    const random = createRandom(1);
    for (let trial = 0; trial < 24; trial++) {
      const save = JSON.parse(text);
      const places = placesIn(save);
      // The first four are the envelope's own fields, and a format by another name is another format.
      const place = trial < 4 ? trial : randomIndex(random, places.length);
      edit(...places[place]);
      expectRefusal(
        opening(JSON.stringify(save)),
        place === 0 ? /damaged or edited|instead/ : /damaged or edited/,
      );
    }
  });

  test("is refused if it is of another kind or from a newer Earshot, even when it is relabelled", () => {
    const { version } = JSON.parse(text);
    const relabelled = (given) => JSON.stringify({ ...JSON.parse(given), format: name, version });
    for (const [, other] of SAMPLES.filter(([file]) => !file.startsWith(name))) {
      expectRefusal(opening(other), `it holds "${JSON.parse(other).format}" instead`);
      expectRefusal(opening(relabelled(other)), /damaged or edited/);
    }
    const newer = earshot.writeSave({ name, version: version + 1 }, {});
    expectRefusal(
      opening(newer),
      `version ${version + 1}, and this Earshot reads ${version}. Upgrade Earshot`,
    );
    expectRefusal(opening(relabelled(newer)), /damaged or edited/);
  });
});

test.each(Object.entries(FORMATS).filter(([, { onGrid }]) => onGrid))(
  "%s is refused on a level of another size, or with other walls",
  (_, format) => {
    const text = sampleOf(format);
    for (const change of [{ width: 15 }, { wallAt: 7 }])
      expectRefusal(() => format.restore(text, yard(change)), /from another level/);
  },
);

test.each(["squad", "crowd", "companion"])(
  "a version 1 %s opens on a patched level only on the game's word",
  (name) => {
    const text = readFileSync(`test/fixtures/earshot-${name}-1.json`, "utf8");
    const format = FORMATS[`earshot-${name}`];
    expectRefusal(() => format.restore(text, yard({ doorAt: 3 })), /pass \{ sameLevel: true \}/);
    const restored = format.restore(text, yard({ doorAt: 3 }), { sameLevel: true });
    expect(play(format, restored, 5).time).toBeCloseTo(8.3);
  },
);

test("a recording replays if its level has a door drawn over a wall, or was changed before the run", () => {
  const level = { ...hunt.levels.house(), grid: yard(), markers: [] };
  earshot.setCell(level.grid, { x: 1, y: 1 }, { terrain: "wall" });
  const recorder = playtest.createRecorder(hunt, {
    seed: 1,
    settings: earshot.resolveOptions(hunt.options),
    level,
  });
  const recording = playtest.readRecording(playtest.saveRecording(recorder));
  expect(playtest.replayRecording(hunt, recording).differsAt).toBe(null);
});
