import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { EVERY_NPC } from "../support/every-npc.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, TICK, typesOf } from "../support/squads.js";

const { createSquad, forgetTarget, saveSquad, stepSquad } = earshot;
const grid = gridOf(openRows(40, 12));
const rank = (count) =>
  Array.from({ length: count }, (_, i) => ({ position: centre(1 + (i >> 3), 1 + (i % 8)) }));

/** Every kind of input about one target, some of it due later, in a frame that holds no tick. */
function newsOf(id, position, time) {
  const lastSeen = { target: id, position, age: 0 };
  const disturbances = [{ source: "act", kind: "stealing", subject: id, position, age: 0, seconds: 0 }];
  const shot = { position, kind: "gunshot", source: id };
  return {
    targets: [{ id, position, acts: ["waving"] }],
    noises: [shot, { ...shot, time: time + 2 }],
    reports: [{ position, target: id }],
    words: [{ position, range: 30, news: { lastSeen, disturbances, isCall: true } }],
  };
}

/** The target's id, in any field but those that name its faction. */
const MENTION = /(?<!"(faction|about)":|"(hunts|reports)":\[)"player"(?!,"hunts")/;

test.each([true, false])(
  "nothing of a forgotten target is left, or starts again (shared: %s)",
  (sharedBelief) => {
    const squad = createSquad(grid, { sharedBelief, guards: rank(24), callRange: 20 });
    const position = centre(8, 4);
    const noises = [{ position, kind: "gunshot", source: "player" }];
    run(squad, 2, { ...player(position, { acts: ["stealing"] }), noises }, { until: has("called") });
    run(squad, 0.5, player(position));
    stepSquad(squad, TICK, { ...player(position), noises });
    stepSquad(squad, 0.001, newsOf("player", position, squad.time));

    forgetTarget(squad, "player");
    expect(saveSquad(squad)).not.toMatch(MENTION);
    for (const guard of squad.guards)
      expect(guard).toMatchObject({ awareness: 0, sees: [], isHunting: false });
    expect(typesOf(run(squad, 3))).toEqual([]);
    expect(new Set(squad.guards.map(({ state }) => state))).toEqual(new Set(["patrol"]));
  },
);

test("a call that is on its way starts no hunt", () => {
  const guards = [{ position: centre(5, 4) }, { position: centre(1, 4), facing: Math.PI }];
  const squad = createSquad(grid, { sharedBelief: false, guards, callRange: 20 });
  run(squad, 2, player(centre(8, 4)), { until: has("called") });
  forgetTarget(squad, "player");
  run(squad, 0.2);
  expect(earshot.tracksOf(squad)).toEqual([]);
});

test.each([true, false])("all that is about others stays as it is (shared: %s)", (sharedBelief) => {
  const squad = createSquad(grid, { sharedBelief, guards: rank(24), callRange: 20 });
  const position = centre(8, 4);
  run(squad, 1, player(position));
  stepSquad(squad, TICK, { noises: [{ position, kind: "gunshot" }] });
  stepSquad(squad, 0.001, newsOf("player", position, squad.time));
  const before = saveSquad(squad);
  forgetTarget(squad, "somebody else");
  expect(saveSquad(squad)).toBe(before);
});

test.each([true, false])(
  "every guard still hears a shot that was not the target's (shared: %s)",
  (sharedBelief) => {
    for (const source of ["rival", undefined]) {
      const squad = createSquad(grid, { sharedBelief, guards: rank(24) });
      run(squad, 1, player(centre(8, 4)));
      const events = stepSquad(squad, TICK, {
        noises: [{ position: centre(9, 9), kind: "gunshot", source }],
      });
      forgetTarget(squad, "player");
      events.push(...run(squad, 0.5));
      expect(typesOf(events).filter((type) => type === "heard")).toHaveLength(24);
      expect(squad.guards.at(-1).isHunting).toBe(source !== undefined || !sharedBelief);
    }
  },
);

test.each([
  ["fetch help", earshot.fetchHelp(), "spotted"],
  ["charge", earshot.charge(), "charged"],
])("the branch %s ends with its own target, while another hunt goes on", (state, branch, event) => {
  const stateAfter = (forgotten) => {
    const guards = [{ position: centre(20, 4) }, { position: centre(1, 4), facing: Math.PI }];
    const tree = earshot.selector(branch, earshot.guardTree());
    const squad = createSquad(grid, { sharedBelief: false, guards, tree });
    run(squad, 3, player(centre(24, 4)), { until: has(event) });
    stepSquad(squad, TICK, {
      reports: ["rival", "spy"].map((target) => ({ position: centre(35, 9), target })),
    });
    forgetTarget(squad, forgotten);
    run(squad, TICK);
    return squad.guards[0].state;
  };
  expect(["player", "rival"].map(stateAfter)).toEqual(["search", state]);
});

test("a crowd forgets a thief at any moment of its crisis, and stays alert", () => {
  const guests = [2, 3, 4, 5].map((y) => ({ position: centre(6, y), facing: 0 }));
  for (const seconds of [TICK, 0.3, 1, 2.5]) {
    const crowd = earshot.createCrowd(grid, { bystanders: guests });
    earshot.stepCrowd(crowd, TICK, player(centre(8, 4), { acts: ["stealing"] }));
    for (let time = TICK; time < seconds; time += TICK) earshot.stepCrowd(crowd, TICK);
    const { reports: _, ...news } = newsOf("player", centre(8, 4), crowd.time);
    earshot.stepCrowd(crowd, 0.001, news);
    forgetTarget(crowd, "player");
    expect(earshot.saveCrowd(crowd)).not.toMatch(MENTION);
    const events = [1, 1, 1].flatMap((dt) => earshot.stepCrowd(crowd, dt));
    expect(typesOf(events)).not.toContain("called");
    expect(crowd.bystanders[2].alert).toBe("alert");
  }
});

test("a camera drops its footage and its meter for that target alone", () => {
  const after = (forgotten) => {
    const camera = earshot.createSecurityCamera({ position: centre(1, 4) });
    earshot.stepSecurityCamera(grid, camera, 1, { time: 0, ...player(centre(3, 4)) });
    forgetTarget(camera, forgotten);
    return [camera.meter.level, earshot.stepSecurityCamera(grid, camera, 1, { time: 5, targets: [] }).length];
  };
  expect(["player", "rival"].map(after)).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test("a camera's meter keeps what is due to another target", () => {
  const levelAfter = (intruders) => {
    const camera = earshot.createSecurityCamera({ position: centre(1, 4), sweepAngle: 0 });
    const look = (dt, targets) => earshot.stepSecurityCamera(grid, camera, dt, { time: 0, targets });
    const rival = { id: "rival", position: centre(7, 4) };
    look(0.5, [rival]);
    look(0.2, [rival, ...intruders]);
    forgetTarget(camera, "player");
    return camera.meter.level;
  };
  expect(levelAfter([])).toBeGreaterThan(0.3);
  expect(levelAfter(player(centre(3, 4)).targets)).toBe(levelAfter([]));
});

const FAR = centre(35, 4);
const noise = (kind, source) => ({ noises: [{ position: FAR, range: 60, kind, source }] });
const body = { objects: [{ id: "bob", kind: "body", position: centre(6, 5) }] };

describe.each([true, false])("with the target forgotten (shared: %s)", (sharedBelief) => {
  const sentry = () =>
    createSquad(grid, { sharedBelief, speed: 0, turnSpeed: 0.01, guards: [{ position: centre(1, 4) }] });
  const spot = (squad) => run(squad, 1.5, player(centre(5, 4)));
  const huntsAfter = (squad) => {
    const restored = earshot.restoreSquad(grid, saveSquad(squad));
    forgetTarget(restored, "player");
    run(restored, 0.5);
    expect(restored.guards[0].state).toBe(earshot.tracksOf(restored).length > 0 ? "search" : "patrol");
    return earshot.tracksOf(restored).map(({ target }) => target);
  };

  test.each([
    ["a rival's shot", [null], noise("gunshot", "rival")],
    ["a body", [null], body],
    ["a report of nobody", [null], { reports: [{ position: FAR }] }],
    ["a report of a rival", ["rival"], { reports: [{ position: FAR, target: "rival" }] }],
    ["its own shot", [], noise("gunshot", "player")],
    ["footsteps with no source", [], noise()],
    ["a rival's shot that nobody heard", [], { noises: [{ position: FAR, range: 5, source: "rival" }] }],
  ])("%s leaves the hunts %j, whether it came before, during or after the sighting", (_, hunts, input) => {
    const sense = (squad, more) => stepSquad(squad, TICK, { ...input, ...more });
    for (const play of [
      (squad) => (sense(squad), spot(squad)),
      (squad) => (spot(squad), sense(squad, player(centre(5, 4)))),
      (squad) => (spot(squad), run(squad, 2), sense(squad)),
    ]) {
      const squad = sentry();
      play(squad);
      expect(huntsAfter(squad)).toEqual(hunts);
    }
  });

  test("what was begun by its noises alone ends, although it was never seen", () => {
    for (const kind of ["gunshot", undefined]) {
      const squad = sentry();
      run(squad, 0.2, noise(kind, "player"));
      expect(earshot.tracksOf(squad)).toHaveLength(1);
      expect(huntsAfter(squad)).toEqual([]);
    }
  });

  test("the search for a rival ends when it would have, and the guards never learn who that is", () => {
    const [withHunt, without] = [sentry(), sentry()];
    spot(withHunt);
    run(without, 1.5);
    for (const squad of [withHunt, without]) {
      stepSquad(squad, TICK, noise("gunshot", "rival"));
      run(squad, 1);
      forgetTarget(squad, "player");
    }
    expect(earshot.tracksOf(withHunt)).toMatchObject([{ endsAt: earshot.tracksOf(without)[0].endsAt }]);
    expect(JSON.stringify(stateOf(withHunt))).not.toContain("rival");
  });
});

test("events about it that an error held back are dropped, and the rest still come", () => {
  const squad = createSquad(grid, { sharedBelief: false, callRange: 20, guards: rank(1) });
  squad.onTrace = () => null.x;
  expect(() => stepSquad(squad, 1, { ...player(centre(3, 1)), ...noise() })).toThrow(TypeError);
  squad.onTrace = undefined;
  expect(typesOf(stateOf(squad).events)).toEqual(expect.arrayContaining(["spotted", "called"]));
  forgetTarget(squad, "player");
  const events = stepSquad(squad, 0);
  expect(typesOf(events)).toContain("heard");
  expect(JSON.stringify(events)).not.toContain("player");
});

test.each(["stalker", "horde"])("a %s is refused", (kind) => {
  const forget = () => forgetTarget(EVERY_NPC[kind].create(), "player");
  expect(forget).toThrow(earshot.InputError);
  expect(forget).toThrow("a squad, a crowd or a security camera");
});
