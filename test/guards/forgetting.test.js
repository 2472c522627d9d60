import * as earshot from "earshot";
import { expect, test } from "vitest";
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
    expect(saveSquad(squad)).not.toContain('"player"');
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
    expect(earshot.saveCrowd(crowd)).not.toContain('"player"');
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
