import { createSquad, distance, restoreSquad, saveSquad, stepSquad } from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { block, room } from "../support/rooms.js";
import { has, player, run } from "../support/squads.js";

const POST = room(0, 0);
const sentry = (options) =>
  createSquad(block(2, 1), {
    noiseKinds: { pebble: { range: 14 }, step: { range: 14 } },
    guards: [{ position: POST, facing: Math.PI }],
    ...options,
  });

/** What the guard does about one noise: "goes" to it, "looks for the thrower" or "stays". */
function reactionTo(squad, position, kind = "pebble") {
  let [nearest, furthest] = [Infinity, 0];
  const each = () => {
    nearest = Math.min(nearest, distance(squad.guards[0].position, position));
    furthest = Math.max(furthest, distance(squad.guards[0].position, POST));
  };
  stepSquad(squad, 0.1, { noises: [{ position, kind }] });
  const events = run(squad, 30, {}, { each, barks: true });
  if (events.some(({ meaning }) => meaning === "look-for-thrower")) return "looks for the thrower";
  return furthest < 0.5 ? "stays" : nearest < 3 ? "goes" : "wanders";
}

test("the same pebble works twice, then sends the guard after the thrower, and then does nothing", () => {
  const squad = sentry();
  const reactions = Array.from({ length: 12 }, () => reactionTo(squad, centre(13, 5)));
  expect(reactions).toEqual(["goes", "goes", "looks for the thrower", ...Array(9).fill("stays")]);
  expect(reactionTo(squad, centre(13, 5), "step")).toBe("goes");
  run(squad, 180);
  expect(reactionTo(squad, centre(13, 5))).toBe("goes");
});

test("pebbles in new places stop working too, and with falseAlarmSeconds at 0 they never do", () => {
  const places = [centre(13, 5), centre(2, 1), centre(8, 9), centre(8, 1)];
  const reactionsOf = (squad) => places.map((place) => reactionTo(squad, place));
  expect(reactionsOf(sentry())).toEqual(["goes", "goes", "looks for the thrower", "looks for the thrower"]);
  expect(reactionsOf(sentry({ falseAlarmSeconds: 0 }))).toEqual(Array(4).fill("goes"));
});

test("a thrower who relies on a third pebble is found, where the first would have been safe", () => {
  const isFoundAfter = (earlier) => {
    const squad = sentry({ sightRange: 7, guards: [{ position: centre(9, 5), facing: 0 }] });
    for (const place of earlier) reactionTo(squad, place);
    stepSquad(squad, 0.1, { noises: [{ position: centre(14, 5), kind: "pebble" }] });
    return has("glimpsed")(run(squad, 8, player(centre(3, 5))));
  };
  expect([isFoundAfter([]), isFoundAfter([centre(12, 2), centre(13, 8)])]).toEqual([false, true]);
});

test.each([
  ["at ease", {}],
  ["in a hunt", { reports: [{ position: centre(12, 5) }] }],
])("a radio that starts %s is soon ignored, and a noise from elsewhere is not", (_, first) => {
  const squad = sentry({ noiseKinds: {} });
  stepSquad(squad, 0.1, first);
  const radio = (time) =>
    Math.round(time * 30) % 60 === 0 ? { noises: [{ position: centre(14, 3), range: 20 }] } : {};
  run(squad, 100, radio);
  const states = new Set();
  run(squad, 200, radio, { each: () => states.add(squad.guards[0].state) });
  expect([...states, squad.guards[0].awareness]).toEqual(["patrol", 0]);
  stepSquad(squad, 0.1, { noises: [{ position: centre(2, 8), range: 8 }] });
  expect(squad.guards[0].state).toBe("investigate");
});

test("what was learnt is saved, and does not depend on who made the noises or where the thrower stood", () => {
  const [plain, secret] = [sentry({ sightRange: 3 }), sentry({ sightRange: 3 })];
  for (const position of [centre(13, 5), centre(2, 1)]) {
    stepSquad(plain, 0.1, { noises: [{ position, kind: "pebble" }] });
    stepSquad(secret, 0.1, {
      noises: [{ position, kind: "pebble", source: "player" }],
      ...player(centre(19, 9), { visibility: 0 }),
    });
    for (const squad of [plain, secret]) run(squad, 30);
  }
  expect(stateOf(secret)).toEqual(stateOf(plain));
  expect(reactionTo(restoreSquad(plain.grid, saveSquad(plain)), centre(8, 9))).toBe("looks for the thrower");
});
