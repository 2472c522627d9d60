import { defineCompanion, InputError, saveCompanion, stepCompanion } from "earshot";
import { expect, test } from "vitest";
import { at, BLUEPRINT, live, orchard, thing } from "./orchard.js";

function expectRefusal(act, message) {
  expect(act).toThrow(InputError);
  expect(act).toThrow(message);
}

const withAction = (poke) => ({ kinds: { rock: { actions: { poke } } } });

test.each([
  [{}, /The kinds must be an object/],
  [{ kinds: {}, need: {} }, /"need". Did you mean "needs"/],
  [{ kinds: {}, needs: { thirst: { start: 2 } } }, /start of need "thirst".*from 0 to 1/],
  [{ kinds: {}, idle: () => {} }, /idle must be a behavior/],
  [{ kinds: {}, cutoff: 2 }, /cutoff/],
  [withAction({ require: {} }), /action "poke" of "rock".*Did you mean "requires"/],
  [withAction({ cost: -1 }), /cost of action "poke" of "rock"/],
  [withAction({ seconds: NaN }), /seconds of action "poke"/],
  [withAction({ yields: "rok" }), /Did you mean "rock"/],
  [withAction({ changes: { thirst: 1 } }), /Unknown need.*"thirst"/],
  [withAction({ requires: { "rock.big": true } }), /without "\." or ":".*"rock.big"/],
  [{ kinds: {}, actions: { eat: { requires: { "it.ripe": true } } } }, /no "it" outside a kind/],
  [{ ...BLUEPRINT, goals: { dine: { does: "eet", score: 1 } } }, /goal "dine".*Did you mean "eat"/],
  [{ kinds: {}, goals: { be: { score: 1 } } }, /goal "be" asks for nothing/],
])("bad definition %# is refused", (blueprint, message) => {
  expectRefusal(() => defineCompanion(blueprint), message);
});

test.each([
  [{ definition: BLUEPRINT }, /what defineCompanion\(\) gives/],
  [{ position: at(0, 0) }, /in a wall or off the map/],
  [{ speeed: 2 }, /Did you mean "speed"/],
  [{ speed: -1 }, /speed must be a number from/],
  [{ seed: NaN }, /seed must be a finite number/],
])("bad spec %# is refused", (spec, message) => {
  expectRefusal(() => orchard([], spec), message);
});

const bed = thing("bed 1", 2, 2);

test.each([
  [NaN, {}, /dt must be/],
  [0.1, { thing: [] }, /Did you mean "things"/],
  [0.1, { things: [null] }, /things\[0\] must be an object/],
  [0.1, { things: [bed, bed] }, /"bed 1" is used twice/],
  [0.1, { things: [{ ...bed, id: 7 }] }, /thing id must be a string/],
  [0.1, { things: [{ ...bed, kind: "bad" }] }, /Did you mean "bed"/],
  [0.1, { things: [{ ...bed, kind: "constructor" }] }, /Unknown kind/],
  [0.1, { things: [{ ...bed, position: { x: NaN, y: 1 } }] }, /things\[0\].position.x/],
  [0.1, { things: [{ ...bed, facts: { made: 1 } }] }, /facts.made must be true or false/],
  [0.1, { things: [{ id: "b", kind: "bed", position: at(1, 1), fact: {} }] }, /Did you mean "facts"/],
  [0.1, { facts: { fruit: true }, changes: { hungr: 1 } }, /Did you mean "hunger"/],
  [0.1, { changes: { hunger: 5 } }, /changes.hunger/],
])("bad step %# is refused and changes nothing", (dt, input, message) => {
  const { companion } = live(orchard([bed]), 0.5);
  const before = saveCompanion(companion);
  expectRefusal(() => stepCompanion(companion, dt, input), message);
  expect(saveCompanion(companion)).toBe(before);
});

test.each([
  [{ goals: { dine: { does: "eat", score: ({ needs }) => needs.hungry } } }, /score of goal "dine"/],
  [{ actions: { ...BLUEPRINT.actions, eat: { cost: () => -1 } } }, /cost of action "eat"/],
  [{ actions: { ...BLUEPRINT.actions, eat: { place: () => undefined } } }, /place of action "eat"/],
  [{ needs: { ...BLUEPRINT.needs, hunger: { growth: () => NaN } } }, /growth of need "hunger"/],
])("bad answer %# from the user's function is refused by name", (change, message) => {
  const definition = defineCompanion({ ...BLUEPRINT, ...change });
  expectRefusal(() => live(orchard([], { definition }), 0.1), message);
});
