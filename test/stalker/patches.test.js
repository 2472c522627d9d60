import { readFileSync } from "node:fs";
import { restoreStalker, saveStalker, stepStalker } from "earshot";
import { expect, test } from "vitest";
import { resave } from "../support/save-fuzzer.js";
import { at, stalkerAt } from "./scene.js";

test("a version 1 save goes on with nothing restarted", () => {
  expect(restoreStalker(readFileSync("test/fixtures/earshot-stalker-1.json", "utf8")).restarted).toEqual([]);
});

test.each([
  ["an action had another name", (body) => (body.outline = body.outline.replace("swing", "lunge"))],
  [
    "an action had another memory",
    ({ stalker }) => delete stalker.behavior.slots.find((slot) => slot.seconds).seconds,
  ],
  ["pursuit is forced", ({ stalker }) => (stalker.behavior.slots[1] = "pursuing")],
])("if %s, a stalker in mid-blow keeps its place and belief, and hunts afresh", (_, edit) => {
  const [stalker, input] = [stalkerAt(at("den", 1)), { player: at("den", 3) }];
  for (let frame = 0; frame < 300 && !stalker.swing; frame++) stepStalker(stalker, 1 / 30, input);
  const restored = restoreStalker(resave(saveStalker(stalker), (body) => void edit(body)));
  expect(restored.restarted).toEqual([expect.stringMatching(/does not fit.*starts stalking afresh/)]);
  const { spot, chances, hunger } = stalker;
  expect(restored).toMatchObject({ spot, chances, hunger, swing: null, state: "stalking" });
  expect(stepStalker(restored, 1, input).map(({ type }) => type)).toContain("struck");
});
