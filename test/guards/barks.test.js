import { actAs, bark, barkText, createSquad, ENGLISH_BARKS, restoreSquad, saveSquad, zoneAt } from "earshot";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { block, room } from "../support/rooms.js";
import { has, player, run } from "../support/squads.js";

const barksOf = (squad, seconds, input, each) =>
  run(squad, seconds, input, { barks: true, each }).filter(({ type }) => type === "bark");
const meaningsOf = (barks) => barks.map(({ meaning }) => meaning);
const posted = (...positions) => positions.map((position) => ({ position, facing: 0 }));

test("a hunt is told from start to end, in words that name the rooms", () => {
  const zones = ["kitchen", "hall"].map((id, i) => ({
    id,
    bounds: { x: 10 * i, y: 0, width: 10, height: 10 },
  }));
  const squad = createSquad(block(2, 1, { zones }), { searchSeconds: 10, guards: posted(centre(6, 5)) });
  const barks = [...barksOf(squad, 4, player(centre(14, 5))), ...barksOf(squad, 15)];
  expect(meaningsOf(barks)).toEqual(["spotted", "lost", "give-up"]);
  expect(barks[0]).toMatchObject({
    guard: "guard-1",
    speaker: "guard-1",
    target: "player",
    zone: "hall",
    take: 0,
  });
  expect(barks.map((event) => barkText(squad.grid, event))).toEqual([
    "There! In the hall!",
    "Lost them in the hall!",
    "They're gone. Stay sharp.",
  ]);
});

test.each([1, 2, 3])(
  "in a long, noisy hunt from seed %i, they speak in turn, do not repeat, and do as they say",
  (seed) => {
    const grid = block(4, 3);
    const squad = createSquad(grid, {
      seed,
      skill: 0.8,
      guards: posted(room(0, 0), room(1, 1), room(2, 1), room(3, 2)),
    });
    const input = (time) => {
      const tick = Math.round(time * 30);
      const position = room((tick / 100 + seed) % 4, seed % 3);
      return tick % 2400 === 300
        ? { reports: [{ position }] }
        : tick % 2400 === 0
          ? { noises: [{ position, range: 25 }] }
          : {};
    };
    let promises = [];
    let kept = 0;
    const each = (events) => {
      for (const { meaning, speaker, zone, listener, listenerZone, time } of events)
        if (meaning === "split-up")
          promises.push({ id: speaker, zone, time }, { id: listener, zone: listenerZone, time });
      const open = promises.filter(
        ({ id, zone }) => zoneAt(grid, squad.guards.find((guard) => guard.id === id).position) !== zone,
      );
      kept += promises.length - open.length;
      promises = open;
      for (const { time } of promises) expect(squad.time - time).toBeLessThan(20);
    };
    const barks = barksOf(squad, 160, input, each);
    expect(kept).toBeGreaterThanOrEqual(4);
    barks
      .slice(1)
      .forEach(({ time }, i) => expect(time).toBeGreaterThanOrEqual(barks[i].time + barks[i].seconds - 1e-9));
    for (const { meaning, time } of barks)
      expect(
        barks.filter((other) => other.meaning === meaning && Math.abs(other.time - time) < 19.99),
      ).toHaveLength(1);
  },
);

test("the footsteps of a quarry in plain sight make no chatter", () => {
  const squad = createSquad(gridOf(openRows(12, 5)), {
    speed: 0,
    guards: posted(centre(1, 1), centre(1, 3)),
  });
  run(squad, 3, player(centre(6, 2)));
  const input = { ...player(centre(6, 2)), noises: [{ position: centre(6, 2), range: 10 }] };
  expect(run(squad, 45, input, { barks: true })).toEqual([]);
});

test("without a radio, a shout brings the guard who can hear it and not the one behind a wall", () => {
  const rows = ["..............", "..............", "##############", "##############", ".............."];
  const guards = [
    { position: centre(5, 0), facing: 0 },
    ...[centre(1, 1), centre(3, 4)].map((position) => ({ position, facing: Math.PI })),
  ];
  const squad = createSquad(gridOf(rows), { sharedBelief: false, guards });
  run(squad, 5, player(centre(9, 0)), { until: has("spotted") });
  run(squad, 1.5, player(centre(9, 0)));
  expect(squad.guards.map(({ isHunting }) => isHunting)).toEqual([true, true, false]);
});

describe("barks of your own", () => {
  const barkRules = {
    reloading: { priority: 7, cooldown: 5, seconds: 1 },
    yawn: {},
    spotted: { priority: 0 },
  };
  const pair = (options) =>
    createSquad(gridOf(openRows(12, 5)), {
      barkRules,
      guards: posted(centre(1, 1), centre(1, 3)),
      ...options,
    });
  const ask = (squad, id, ...what) => actAs(squad, id, (context) => bark(context, ...what));

  test("go by priority, wait their turn, keep their cooldown, and survive a save", () => {
    const first = pair();
    ask(first, "guard-1", "yawn");
    ask(first, "guard-2", "reloading", { listener: "guard-1" });
    const squad = restoreSquad(first.grid, saveSquad(first));
    expect(barksOf(squad, 3)).toMatchObject([
      { meaning: "reloading", listener: "guard-1" },
      { meaning: "yawn" },
    ]);
    const again = [0, 1].map(
      () => (ask(squad, "guard-1", "reloading"), barksOf(squad, 3).map(({ take }) => take)),
    );
    expect(again).toEqual([[], [1]]);
  });

  test("a priority of 0 mutes one, and barks: false mutes all", () => {
    expect(meaningsOf(barksOf(pair({ roles: false }), 3, player(centre(3, 2))))).not.toContain("spotted");
    expect(barksOf(pair({ barks: false, barkRules: {} }), 3, player(centre(3, 2)))).toEqual([]);
  });

  test("slips are refused by name", () => {
    expect(() => ask(pair(), "guard-1", "reloadng")).toThrow(/"reloadng".*"reloading"/);
    expect(() => ask(pair(), "guard-1", "yawn", { room: "hall" })).toThrow(/"room"/);
    expect(() => pair({ barkRules: { yawn: { cooldown: -1 } } })).toThrow(/Bark "yawn".*cooldown/);
  });
});

test("barkText takes lines in turn, prefers those for the cause, and skips any that it cannot fill", () => {
  const grid = gridOf(openRows(4, 4), {
    zones: [{ id: "wineCellar", bounds: { x: 0, y: 0, width: 4, height: 4 } }],
  });
  const lines = { hm: ["{listener}, check {zone}.", "Hm.", "Eh?"], "hm:cat": ["Only {cause}s."] };
  const say = (more) => barkText(grid, { meaning: "hm", speaker: "ann", take: 0, ...more }, lines);
  expect(say({ listener: "$& {zone}", zone: "wineCellar" })).toBe("$& {zone}, check the wine cellar.");
  expect([0, 1, 2].map((take) => say({ take }))).toEqual(["Hm.", "Eh?", "Hm."]);
  expect([say({ cause: "cat" }), say({ meaning: "toString" })]).toEqual(["Only cats.", null]);
});

test("every English meaning has a line that needs no zone, except the one that is about zones", () => {
  const grid = gridOf(openRows(4, 4));
  const mute = Object.keys(ENGLISH_BARKS).filter(
    (meaning) => !barkText(grid, { meaning, speaker: "ann", take: 0 }),
  );
  expect(mute).toEqual(["split-up"]);
});
