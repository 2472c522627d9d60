import {
  createFear,
  createSquad,
  distance,
  FEAR_OPTIONS,
  frighten,
  frightOf,
  isParalysed,
  noveltyOf,
  resolveOptions,
  resumeGuard,
  stepFear,
  stepSquad,
  suspendGuard,
} from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, startSearch, TICK, typesOf } from "../support/squads.js";

describe("the meter", () => {
  const nerves = resolveOptions(FEAR_OPTIONS);

  test("a repeated trick frightens half as much each time, and another is still new", () => {
    const fear = createFear();
    for (const rise of [0.4, 0.2, 0.1]) expect(frighten(fear, "knock", 0.4, nerves)).toBeCloseTo(rise);
    expect(frighten(fear, "radio", 0.2, nerves)).toBeCloseTo(0.2);
  });

  test("fear fades over calmSeconds, and a trick recovers over habitSeconds", () => {
    const fear = createFear();
    frighten(fear, "knock", 0.6, nerves);
    stepFear(fear, 18, nerves);
    expect(fear.level).toBeCloseTo(0.6 - 18 / 60);
    expect(noveltyOf(fear, "knock")).toBeCloseTo(0.5 + 18 / 90);
    stepFear(fear, 28, nerves);
    expect(fear).toEqual(createFear());
  });

  test("frights that add up to 1 on paper paralyse", () => {
    const fear = createFear();
    for (let i = 0; i < 10; i++) frighten(fear, `trick ${i}`, 0.1, nerves);
    expect([fear.level, isParalysed(fear)]).toEqual([1, true]);
  });

  test("time has the same effect however it is sliced", () => {
    const slices = fc.array(fc.integer({ min: 0, max: 40 }).map((tenths) => tenths / 10));
    fc.assert(
      fc.property(slices, (steps) => {
        const fear = createFear();
        frighten(fear, "clock", 1, nerves);
        for (const dt of steps) stepFear(fear, dt, nerves);
        const seconds = Math.round(steps.reduce((sum, dt) => sum + dt, 0) * 10) / 10;
        expect(isParalysed(fear)).toBe(seconds < 5);
        expect(fear.level).toBeCloseTo(seconds < 5 ? 1 : Math.max(0, 0.4 - (seconds - 5) / 60), 9);
      }),
    );
  });

  test.each([
    [/fright/, (fear) => frighten(fear, "knock", NaN, nerves)],
    [/fright/, (fear) => frighten(fear, "knock", -1, nerves)],
    [/trick/, (fear) => frighten(fear, undefined, 1, nerves)],
    [/dt/, (fear) => stepFear(fear, undefined, nerves)],
  ])("bad input is refused with %s, and changes nothing", (message, attempt) => {
    const fear = createFear();
    expect(() => attempt(fear)).toThrow(message);
    expect(fear).toEqual(createFear());
  });
});

describe("a guard", () => {
  const noiseKinds = {
    knock: { range: 30, fright: 0.4 },
    clock: { range: 30, fright: 1 },
    chill: { range: 30, fright: 0.3, alarm: 0 },
    rain: { range: 30 },
  };
  const guardWith = (options) =>
    createSquad(gridOf(openRows(24, 5)), {
      noiseKinds,
      guards: [{ id: "ann", position: centre(1, 2) }],
      ...options,
    });
  const noise = (kind, more) => ({ noises: [{ kind, position: centre(12, 2), ...more }] });
  const play = (squad, kind, more) => stepSquad(squad, TICK, { ...noise(kind), ...more });

  test.each([
    ["knock", {}, 0.4, ["heard", "frightened"], "investigate"],
    ["knock", { timidity: 2 }, 0.8, ["heard", "frightened"], "investigate"],
    ["clock", { timidity: 0 }, 0, ["heard"], "investigate"],
    ["clock", {}, 1, ["heard", "frightened", "paralysed"], "afraid"],
    ["chill", {}, 0.3, ["frightened"], "patrol"],
    ["rain", {}, 0, ["heard"], "investigate"],
  ])("who hears a %s, with %j, has a fear of %d", (kind, options, fear, types, state) => {
    const squad = guardWith(options);
    expect(play(squad, kind)).toMatchObject(types.map((type) => ({ type, kind, guard: "ann" })));
    expect(squad.guards[0]).toMatchObject({ fear, state });
  });

  test("is not frightened by what is out of reach, or by an ally", () => {
    const squad = guardWith({ allies: ["butler"] });
    stepSquad(squad, TICK, noise("clock", { range: 5 }));
    stepSquad(squad, TICK, noise("clock", { source: "butler" }));
    expect(squad.guards[0].fear).toBe(0);
  });

  test("stands for paralysisSeconds however it is tormented, then looks into what it heard", () => {
    const squad = guardWith({ habituation: 0 });
    const paralysed = play(squad, "clock").at(-1);
    const torment = (time) => (time < 4.5 ? noise("clock") : {});
    const each = () => expect(squad.guards[0].position).toEqual(centre(1, 2));
    const events = run(squad, 9, torment, { until: has("recovered"), each });
    expect(typesOf(events).filter((type) => type !== "heard")).toEqual(["recovered"]);
    expect(events.at(-1).time - paralysed.time).toBeCloseTo(5, 6);
    expect(squad.guards[0].fear).toBeCloseTo(0.4);
    run(squad, 3);
    expect(squad.guards[0].state).toBe("investigate");
    expect(squad.guards[0].position.x).toBeGreaterThan(4);
  });

  test.each([0, 0.25, 1])("on a hunt shrugs off a resolve of %d", (resolve) => {
    const squad = guardWith({ resolve });
    startSearch(squad, centre(8, 2));
    play(squad, "knock");
    expect(squad.guards[0].fear).toBeCloseTo(0.4 * (1 - resolve));
  });

  test("frightOf foretells what a new, a stale and a resisted trick add, and refuses an unknown one", () => {
    const squad = guardWith({ timidity: 0.5, calmSeconds: 86400, habitSeconds: 86400 });
    const [guard] = squad.guards;
    for (const [rise, prepare] of [[0.2], [0.1], [0.025, () => startSearch(squad, centre(8, 2))]]) {
      prepare?.();
      expect(frightOf(squad, "ann", "knock")).toBeCloseTo(rise, 3);
      const before = guard.fear;
      play(squad, "knock");
      expect(guard.fear - before).toBeCloseTo(rise, 3);
    }
    expect(() => frightOf(squad, "ann", "knok")).toThrow(/knock/);
  });

  test("drops a chase on the tick that it is paralysed, and takes it up on the tick that it recovers", () => {
    const squad = guardWith({ resolve: 0 });
    const [guard, input] = [squad.guards[0], player(centre(10, 2))];
    run(squad, 5, input, { until: has("spotted") });
    run(squad, 0.3, input);
    expect(guard.state).toBe("chase");
    play(squad, "clock", input);
    expect(guard).toMatchObject({ state: "afraid", velocity: { x: 0, y: 0 } });
    run(squad, 9, input, { until: has("recovered") });
    expect(guard.state).toBe("chase");
  });

  test("who is paralysed leaves the last known place to a team-mate", () => {
    const guards = [
      { position: centre(16, 2), paralysisSeconds: 60 },
      { position: centre(1, 2), timidity: 0 },
    ];
    const squad = guardWith({ guards });
    play(squad, "clock");
    const actions = [];
    squad.onTrace = ({ agent, label, values }) =>
      agent === "guard-2" && actions.push([label, values?.status]);
    startSearch(squad, centre(21, 2));
    run(squad, 0.5);
    expect(distance(squad.guards[1].position, centre(21, 2))).toBeGreaterThan(5);
    expect(actions).toContainEqual(["go to where it was last seen", "started"]);
    expect(actions).not.toContainEqual(["go to where it was last seen", "success"]);
  });

  test("feels nothing while suspended, and wakes with no fear and no habits", () => {
    const squad = guardWith();
    play(squad, "clock");
    suspendGuard(squad, "ann");
    expect(play(squad, "clock")).toEqual([]);
    resumeGuard(squad, "ann");
    expect(run(squad, 6)).toEqual([]);
    expect(squad.guards[0]).toMatchObject({ fear: 0, state: "patrol" });
    expect(typesOf(play(squad, "clock"))).toContain("paralysed");
  });

  test("feels the same at any frame rate", () => {
    const noises = ["knock", "knock", "clock", "knock"].map(
      (kind, i) => noise(kind, { time: 0.31 + i }).noises[0],
    );
    const [slow, ...others] = [4, 30, 144].map((rate) => {
      const squad = guardWith();
      const events = run(squad, 10, (time) => (time === 0 ? { noises } : {}), { dt: 1 / rate });
      return { events, fear: squad.guards[0].fear };
    });
    expect(typesOf(slow.events)).toEqual(expect.arrayContaining(["paralysed", "recovered"]));
    expect(others).toEqual([slow, slow]);
  });
});
