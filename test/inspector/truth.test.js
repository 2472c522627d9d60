import { createGrid, createWorld, guardKind, monsterKind, removeAgent, stepWorld } from "earshot";
import { expect, test } from "vitest";
import { addNote, createHistory, settleHistory } from "../../src/inspector/history/history.ts";
import { truthsFor } from "../../src/inspector/truth.ts";

const PLAYER = { id: "player", position: { x: 28.5, y: 2.5 } };

/** A guard faces a monster, and the player is behind a wall. */
function startScene() {
  const world = createWorld(createGrid({ width: 30, height: 9, blocked: (x) => x === 25 }), {
    kinds: { guard: guardKind(), monster: monsterKind() },
    factions: { guard: { hunts: ["player", "monster"] }, monster: { hunts: ["player", "guard"] } },
    agents: [
      { kind: "guard", id: "ada", position: { x: 4.5, y: 4.5 }, facing: 0 },
      { kind: "monster", id: "beast", position: { x: 8.5, y: 4.5 }, facing: Math.PI },
    ],
  });
  const history = createHistory(Infinity);
  world.onTrace = ({ agent, time, ...note }) => addNote(history, agent, time, note);
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) stepWorld(world, 1 / 30, { targets: [PLAYER] });
    settleHistory(history);
  };
  const targetsFor = (id) => {
    const moments = new Map([...history.lives].map(([agent, { latest }]) => [agent, latest]));
    return truthsFor(moments.get(id), moments).filter(({ part }) => part === "targets");
  };
  return { world, play, targetsFor };
}

test("a belief about another agent is compared with that agent, and not with the player", () => {
  const { world, play, targetsFor } = startScene();
  play(1);
  expect(targetsFor("ada").map(({ label }) => label)).toEqual(["player"]);
  play(60);
  for (const [believer, other] of [world.agents, world.agents.toReversed()]) {
    const truths = targetsFor(believer.id);
    expect(truths.map(({ label }) => label)).toEqual([other.id]);
    expect(truths[0].draw.at.x).toBeCloseTo(other.position.x, 0);
  }
});

test("an agent that was removed has no true position", () => {
  const { world, play, targetsFor } = startScene();
  play(60);
  removeAgent(world, "beast");
  play(1);
  expect(targetsFor("ada").map(({ says, draw }) => [says, draw])).toEqual([["beast is removed", undefined]]);
});

test("a hunt says in words when it ends, and gives no chance of hiding where nobody can hide", () => {
  const { world, play } = startScene();
  const beliefs = [];
  world.onTrace = ({ agent, part, values }) => agent === "ada" && part === "belief" && beliefs.push(values);
  play(60);
  expect(beliefs.at(-1)).toEqual({ huntEnds: expect.stringMatching(/^in \d+ s without news$/) });
});

test("a target whose position is in pixels is said to be off the map", () => {
  const { world } = startScene();
  const truths = [];
  world.onTrace = ({ stage, says }) => stage === "truth" && truths.push(says);
  const sprite = { id: "sprite", position: { x: 352, y: 96 } };
  stepWorld(world, 1 / 30, { targets: [PLAYER, sprite] });
  expect(truths.filter((says) => says.includes("off the map"))).toEqual([
    expect.stringMatching(/^sprite is .*level\.toCells/),
  ]);
});
