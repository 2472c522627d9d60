import { readFileSync } from "node:fs";
import {
  action,
  createSquad,
  guardTree,
  restoreSquad,
  saveSquad,
  selector,
  setDoor,
  suspendGuard,
} from "earshot";
import { expect, test } from "vitest";
import { formatsWith } from "../ship/formats.js";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { fuzzSaves, resave } from "../support/save-fuzzer.js";
import { run } from "../support/squads.js";
import { rooms } from "../world/estate.js";

const LAMP = { id: "lamp", position: centre(8, 2), shouldBe: "on", on: false, switch: centre(2, 8) };
const level = (lights = [LAMP]) => rooms(2, 1, { door: { shouldBe: "closed" }, lights });

/** A save in which somebody has roamed, a post has been seen empty, and a guard is on its way to a switch. */
function busySave() {
  const guards = [
    { position: centre(1, 2), roams: true },
    { position: centre(4, 5), route: [{ ...centre(4, 5), facing: 0, action: "lean" }] },
    { id: "down", position: centre(8, 6) },
  ];
  const squad = createSquad(level(), { guards, searchSeconds: 0, sharedBelief: true });
  suspendGuard(squad, "down");
  const { rounds } = stateOf(squad).factions[0].knowledge;
  run(squad, 30, {}, { until: () => rounds.absences.length > 0 });
  setDoor(squad.grid, "west 1,0", { open: true });
  run(squad, 0.5);
  expect([rounds.absences.length, rounds.chores.length, Object.keys(rounds.seen).length]).not.toContain(0);
  return saveSquad(squad);
}

test("an edited save of a patrol is refused, or plays on", () => {
  const { faults, opened, refused } = fuzzSaves([busySave()], {
    open: (text) => restoreSquad(level(), text),
    play: (squad) => run(squad, 1),
    runs: 300,
  });
  expect(faults).toEqual([]);
  expect(Math.min(opened, refused)).toBeGreaterThan(0);
});

test("a lamp that a patch removes is no longer a chore", () => {
  const squad = restoreSquad(level([]), busySave());
  expect(run(squad, 10).filter(({ light }) => light)).toEqual([]);
  expect(stateOf(squad).factions[0].knowledge.rounds.chores.map(({ id }) => id)).not.toContain("lamp");
});

test("a user's own nodes keep their state beside the branches that have grown since version 1", () => {
  const text = resave(readFileSync("test/fixtures/earshot-squad-1.json", "utf8"), (body) => {
    const usual = body.tree.replaceAll("\n", "\n  ");
    body.tree = `selector\n  ${usual}\n  action count`;
    body.functions = [...body.functions, "tree"];
    for (const { behavior } of body.squad.guards) behavior.slots = [0, ...behavior.slots, 1, { count: 7 }];
    return body;
  });
  const { grid } = formatsWith(null)["earshot-squad"].restore(
    readFileSync("test/fixtures/earshot-squad-1.json", "utf8"),
  );
  const count = action("count", { start: () => ({ count: 0 }), tick: () => "running" });
  const squad = restoreSquad(grid, text, { tree: selector(guardTree(), count), suspicion: () => 1 });
  expect(squad.restarted).toEqual([]);
  for (const { behavior } of stateOf(squad).agents)
    expect(behavior.slots.slice(-2)).toEqual([1, { count: 7 }]);
});

test("guards who were on patrol in a save of version 1 go on where they were", () => {
  const [round, duty] = [
    { next: 3, restUntil: 99 },
    { isReturning: false, restUntil: 99 },
  ];
  const text = resave(readFileSync("test/fixtures/earshot-squad-1.json", "utf8"), (body) => {
    const patrols = [
      [0, 1, round, 0, 0],
      [1, 0, 0, 1, duty],
    ];
    body.squad.guards.forEach(({ behavior }, i) => {
      behavior.slots = [4, ...Array(behavior.slots.length - 6).fill(0), ...patrols[i]];
    });
    return body;
  });
  const squad = formatsWith(null)["earshot-squad"].restore(text);
  const running = stateOf(squad).agents.map(({ behavior }) => behavior.slots.filter((slot) => slot !== 0));
  expect(squad.restarted).toEqual([]);
  expect(running).toEqual([
    [4, 3, 1, { ...round, stop: null }],
    [4, 5, 1, duty],
  ]);
});
