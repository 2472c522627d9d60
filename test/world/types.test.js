import { expect, test } from "vitest";
import { projectWith } from "../package/bundle.js";
import { typeCheck } from "../package/type-check.js";

const PROGRAM = `
import * as E from "earshot";

const grid = E.createGrid({ width: 9, height: 9, blocked: () => false });
const position = { x: 1.5, y: 1.5 };
const takes = <Type>(_value: Type): void => {};

const squad = E.createSquad(grid, { guards: [{ position, data: { health: 3 } }] });
for (const event of E.stepSquad(squad, 1)) {
  // @ts-expect-error A misspelt type.
  takes(event.type === "spoted");
  if (event.type === "open-door") takes<string>(event.door);
  if (event.type === "spotted") takes<[string, string, E.Point]>([event.guard, event.target, event.position]);
  // @ts-expect-error Not every event has one.
  takes<string>(event.door);
}
for (const { type, door } of E.stepSquad(squad, 1)) if (door !== undefined) takes<string>(type + door);
takes<number>(squad.guards[0].data.health);
// @ts-expect-error A misspelt state.
takes(squad.guards[0].state === "serch");
// @ts-expect-error Internals are hidden.
takes(squad.team ?? squad.inbox ?? squad.isStepping);
takes<E.Squad<{ health: number }>>(squad);
takes<E.World>(squad);
E.forgetTarget(squad, "player");

const whistle = E.action<E.GuardContext>("whistle", (context) => {
  // @ts-expect-error An action cannot move its agent.
  context.guard.position = position;
  // @ts-expect-error Nor by its coordinates.
  context.agent.position.x = 1;
  // @ts-expect-error Nor reach the others.
  takes(context.team ?? context.engine);
  E.emit(context, "whistled");
  return "running";
});
const tree = E.selector(E.inState("whistle", whistle), E.guardTree());
const band = E.createSquad(grid, { tree, events: ["whistled"], guards: [] });
takes(E.stepSquad(band, 1).some(({ type }) => type === "whistled" && band.guards[0].state === "whistle"));
E.addGuard(band, { position });
E.saveSquad(band);

const rat = E.defineKind({
  name: "rat",
  parts: ["body"],
  options: { greed: { default: 1, min: 0, max: 2, unit: "", about: "How much it eats." } },
  memory: () => ({ meals: 0 }),
  show: ({ agent }) => ({ meals: agent.memory.meals * agent.options.greed }),
  events: ["squeaked"],
  states: ["patrol"],
  fields: ["breed"],
  tree: E.patrol(),
});
const kinds = {
  rat,
  guard: E.guardKind<{ health: number }>(),
  cook: E.bystanderKind({ tree: (usual) => E.selector(E.freeze(), usual), parts: ["fear"] }),
  camera: E.cameraKind(),
  pet: E.companionKind(),
};
const world = E.createWorld(grid, { kinds, agents: [{ kind: "rat", position, greed: 2, breed: "brown" }] });
takes<number>(E.addAgent(world, { kind: "guard", position, data: { health: 1 } }).data.health);
takes<string | null>(E.addAgent(world, { kind: "cook", position, temperament: "bold" }).saying);
// @ts-expect-error A misspelt kind.
E.addAgent(world, { kind: "gaurd", position });
// @ts-expect-error A guard has no temperament.
E.addAgent(world, { kind: "guard", position, temperament: "bold" });
for (const agent of E.restoreWorld(grid, E.saveWorld(world), { kinds }).agents) {
  if (agent.kind === "rat") takes<number>(agent.meals);
  if (agent.kind === "pet") takes<E.Aim | null>(agent.goal);
  // @ts-expect-error A camera does not chase.
  if (agent.kind === "camera") takes(agent.state === "chase");
}
for (const event of E.stepWorld(world, 1)) {
  takes(event.type === "squeaked" || event.type === "animated");
  if (event.type === "close-door") takes<[string, string]>([event.agent, event.door]);
  if (event.type === "did") takes<string>(event.name);
  // @ts-expect-error A misspelt type.
  takes(event.type === "spoted");
}
for (const { type, door, target } of E.stepWorld(world, 1)) takes([type, door, target]);
const inline = E.createWorld(grid, {
  kinds: {
    guard: E.guardKind({ tree: (usual) => usual }),
    monster: E.monsterKind({ tree: (usual) => usual }),
    cook: E.bystanderKind({ tree: (usual) => usual }),
    camera: E.cameraKind({ tree: (usual) => usual }),
    follower: E.followerKind({ tree: (usual) => usual }),
    pet: E.companionKind(),
    cat: E.defineKind({ name: "cat", parts: ["body"], tree: E.patrol() }),
  },
});
for (const event of E.stepWorld(inline, 1)) {
  if (event.type === "open-door") takes<string>(event.door);
  // @ts-expect-error Kinds that are written in place do not make every string a type.
  takes(event.type === "spoted");
}
E.tuneKind(world, "rat", { greed: 0 });
E.tuneAgent(world, "rat-1", { speed: 0 });
E.removeAgent(world, "rat-1");
takes<E.World>(world);
E.wordsIn(E.stepWorld(world, 1));
`;

test("the compiler knows a world's events, states and kinds, and none of its internals", () => {
  expect(typeCheck(projectWith(PROGRAM), { noEmit: true, skipLibCheck: true })).toEqual([]);
});
