import {
  addBystander,
  endLine,
  InputError,
  removeBystander,
  restoreCrowd,
  saveCrowd,
  stepCrowd,
} from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { begun, crowdIn, ofType, play, thief } from "./scenes.js";

const ROOM = ["#########", "#.......#", "#..g.g..B", "#.......#", "#########"];
const doing = (line, more) => ({ activities: [{ name: "dance", lines: [{ say: "Hi" }, line], ...more }] });
const responding = (more) => ({
  responses: [{ name: "faint", weights: { meek: 1 }, lines: [{ animate: "fall" }], ...more }],
});
const guest = (more) => ({ bystanders: [{ position: centre(1, 1), ...more }] });
const place = (more) => ({ places: [{ kind: "bar", position: centre(1, 1), ...more }] });

test.each([
  ["a missing place", doing({ walkTo: "barr" }), /Line 2 of "dance".*"barr".*"bar"/s],
  ["a missing instruction", doing({ sing: "La" }), /Line 2 of "dance".*"sing".*say/s],
  ["a missing need", doing({ say: "La" }, { satisfies: { thirsty: 1 } }), /"dance".*"thirsty".*"thirst"/s],
  ["an inherited name for a need", doing({ say: "La" }, { satisfies: { toString: 1 } }), /"toString"/],
  ["no sayings", doing({ say: [] }), /Line 2 of "dance".*say/s],
  ["an unknown speaker", doing({ say: "La", by: "host" }), /Line 2 of "dance".*partner/s],
  ["a line that is only text", doing("bar"), /Line 2 of activity "dance"/],
  ["no lines", doing(null, { lines: [] }), /"dance" needs at least one line/],
  ["a weight that cannot be saved", doing({ say: "La" }, { weight: () => 1 }), /weight/],
  [
    "a bad need, with no activities",
    { activities: [], needs: { thirst: { pul: 1 } } },
    /Did you mean "pull"/,
  ],
  ["a need that takes no time", { needs: { thirst: { seconds: 0 } } }, /seconds of need "thirst"/],
  ["no responses", { responses: [] }, /at least one/],
  ["a response to a missing place", responding({ lines: [{ walkTo: "exit" }] }), /"faint".*"exit"/s],
  ["a response for no temperament", responding({ weights: {} }), /"faint".*temperament/s],
  ["a silent call", responding({ calls: true }), /"faint".*say/s],
  ["a response with a partner", responding({ lines: [{ walkTo: "partner" }] }), /"faint".*partner/s],
  ["a place in pixels", place({ position: { x: 96, y: 64 } }), /toCells/],
  ["a place with too little floor", place({ capacity: 50 }), /capacity of 50/],
  ["a place with a reserved name", place({ kind: "away" }), /places\[0\]\.kind/],
  ["a guest in a wall", guest({ position: centre(0, 0) }), /bystanders\[0\].*wall/],
  ["an unknown temperament", guest({ temperament: "brave" }), /"brave".*bold/s],
  ["a guest's unknown need", guest({ needs: { hunger: 1 } }), /"hunger"/],
  ["a misspelt option", { calRange: 3 }, /"callRange"/],
])("createCrowd refuses %s", (_name, spec, message) => {
  expect(() => crowdIn(ROOM, spec)).toThrow(InputError);
  expect(() => crowdIn(ROOM, spec)).toThrow(message);
});

test("a refused call changes nothing", () => {
  const crowd = crowdIn(ROOM);
  play(crowd, 5);
  const before = saveCrowd(crowd);
  const noises = [{ position: centre(1, 1), range: 9, kind: "alarm" }];
  for (const call of [
    () => stepCrowd(crowd, NaN, { noises }),
    () => stepCrowd(crowd, 1, { noises, target: [] }),
    () => stepCrowd(crowd, 1, { noises, guards: [{ position: centre(1, 1) }] }),
    () => stepCrowd(crowd, 1, { noises, words: [{}] }),
    () => stepCrowd(crowd, 1, { noises, bystanders: [{ id: "nobody", position: centre(1, 1) }] }),
    () => addBystander(crowd, { id: "bystander-1", position: centre(1, 1) }),
    () => removeBystander(crowd, "nobody"),
    () => endLine(crowd, "nobody", "bar"),
  ])
    expect(call).toThrow(InputError);
  expect(saveCrowd(crowd)).toBe(before);
});

test("the usual activities go on with needs of the user's own", () => {
  const crowd = crowdIn(ROOM, { needs: { hunger: { seconds: 60 } } });
  expect(begun(play(crowd, 90), "drink").length).toBeGreaterThan(0);
  expect(crowd.bystanders[0].needs).toEqual({ hunger: 1 });
});

test.each(["__proto__", "constructor", "$"])("%s is a name like any other", (name) => {
  const crowd = crowdIn(ROOM, {
    bystanders: [{ id: name, position: centre(1, 1), temperament: name, needs: { [name]: 1 } }],
    places: [{ kind: name, position: centre(3, 1) }],
    needs: { [name]: { seconds: 1000 } },
    activities: [{ name, satisfies: { [name]: 1 }, lines: [{ walkTo: name }, { say: name }] }],
    responses: [{ name, weights: { [name]: 1 }, calls: true, lines: [{ say: name }] }],
  });
  play(crowd, 20);
  const restored = restoreCrowd(crowd.grid, saveCrowd(crowd));
  expect(restored.bystanders[0].needs[name]).toBeLessThan(0.02);
  const events = play(restored, 1, thief(restored.bystanders[0].position, "stealing"));
  expect(ofType(events, "called")).toMatchObject([{ bystander: name, text: name }]);
});
