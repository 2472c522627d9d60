// The inspector over a user's own game, less the page: what it hears, and how it moves through time.
import {
  action,
  createBehaviorState,
  createGrid,
  createHorde,
  createSquad,
  restoreHorde,
  restoreSquad,
  saveHorde,
  saveSquad,
  stepHorde,
  stepSquad,
  tickBehavior,
  tracerOf,
  tuneSquad,
} from "earshot";
import { describe, expect, test } from "vitest";
import { agentAt } from "../../src/inspector/overlay/pick.ts";
import { createSession, listen, shownMoments, shownTime, timeSpan } from "../../src/inspector/session.ts";
import {
  goTo,
  keepTime,
  letGo,
  pace,
  pause,
  playOnFromHere,
  select,
  startAgain,
  stepBy,
} from "../../src/inspector/transport.ts";

const grid = createGrid({ width: 12, height: 6, blocked: () => false });
const FRAME = 0.1;
const newSquad = (y = 1.5) => createSquad(grid, { guards: [{ position: { x: 1.5, y }, facing: Math.PI }] });

/** A game in which a noise is made 2 s in. `saves` has its state at the end of each frame, by time. */
function mount({ heeds = true, rewinds = false, squads = [newSquad()], ...spec } = {}) {
  const game = { squads, saves: new Map() };
  const saving = {
    save: () => game.squads.map(saveSquad),
    restore: (texts) => (game.squads = texts.map((text) => restoreSquad(grid, text))),
  };
  const session = createSession({ npcs: () => game.squads, ...(rewinds && saving), ...spec });
  function play(seconds) {
    for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
      const dt = heeds ? pace(session, FRAME) : FRAME;
      for (const squad of game.squads) {
        const noises =
          squad.time < 2 && squad.time + dt >= 2 ? [{ position: { x: 9.5, y: 3.5 }, range: 20 }] : [];
        stepSquad(squad, dt, {
          targets: [{ id: "player", position: { x: 11.5, y: 5.5 }, visibility: 0 }],
          noises,
        });
      }
      if (dt > 0) game.saves.set(game.squads[0].time, saving.save());
      keepTime(session, FRAME);
    }
  }
  const stateOf = (agent = "guard-1") => shownMoments(session).get(agent)?.state;
  const back = (time) => (pause(session), goTo(session, time));
  return { game, session, play, stateOf, back, ...saving };
}

describe("with save and restore", () => {
  test("going back gives the very state of then, and coming forward that of now", () => {
    const { game, session, play, stateOf, back, save } = mount({ rewinds: true });
    play(3);
    const present = save();
    back(1.5);
    play(1);
    expect(shownTime(session)).toBeGreaterThan(1.1);
    expect([save(), stateOf()]).toEqual([game.saves.get(shownTime(session)), "patrol"]);
    session.isPaused = false;
    play(1.4);
    expect(session.viewed).not.toBeNull();
    back(Infinity);
    expect([save(), stateOf(), session.viewed]).toEqual([present, "investigate", null]);
  });

  test("stepping visits every snapshot, either way", () => {
    const { session, play, back } = mount({ rewinds: true });
    session.speed = 4;
    play(0.5);
    back(0);
    const walk = (direction) =>
      Array.from({ length: 4 }, () => (stepBy(session, direction), shownTime(session)));
    expect([...walk(1), ...walk(-1)]).toEqual(
      [0.8, 1.2, 1.6, 2, 1.6, 1.2, 0.8, 0.4].map((time) => expect.closeTo(time)),
    );
  });

  test("taking over forgets the future and the tuning in it, and the same play gives the same run", () => {
    const [broken, whole] = [mount({ rewinds: true }), mount()];
    broken.play(1.8);
    tuneSquad(broken.game.squads[0], { speed: 9 });
    broken.play(1.2);
    broken.back(1.5);
    playOnFromHere(broken.session);
    expect(broken.session.history.marks).toEqual([]);
    broken.play(3 - shownTime(broken.session));
    whole.play(3);
    expect([broken.save(), broken.session.history.marks]).toEqual([
      whole.save(),
      whole.session.history.marks,
    ]);
  });

  test("tuning that is made while paused survives a look at the past", () => {
    const { game, session, play, back } = mount({ rewinds: true });
    play(1);
    pause(session);
    tuneSquad(game.squads[0], { speed: 9 });
    const speedAt = (time) => (back(time), tuneSquad(game.squads[0]).speed);
    expect([speedAt(0.5), speedAt(Infinity)]).toEqual([tuneSquad(newSquad()).speed, 9]);
  });

  test("letting go in the past returns to the present, and to the game's own listener", () => {
    const heard = [];
    const onTrace = (entry) => heard.push(entry);
    const own = mount({ squads: [Object.assign(newSquad(), { onTrace })] });
    own.play(1);
    letGo(own.session);
    expect([own.game.squads[0].onTrace, heard.length > 0]).toEqual([onTrace, true]);

    const { game, session, play, back, save } = mount({ rewinds: true });
    play(2);
    const present = save();
    back(1);
    letGo(session);
    expect([save(), game.squads[0].onTrace]).toEqual([present, undefined]);
  });

  test.each(["the present", "the past"])("a save that the game loads in %s becomes the present", (where) => {
    const { session, play, back, save, restore, stateOf } = mount({ rewinds: true });
    play(0.5);
    const early = save();
    play(3);
    if (where === "the past") back(3);
    restore(early);
    session.isPaused = false;
    play(0.5);
    expect([timeSpan(session).to, session.viewed, session.history.marks, stateOf()]).toEqual([
      expect.closeTo(1),
      null,
      [],
      "patrol",
    ]);
  });

  test("a new game that is begun in the past has none of the old one's snapshots", () => {
    const { game, session, play, back } = mount({ rewinds: true, squads: [newSquad(4.5)] });
    play(2);
    back(1);
    game.squads = [newSquad()];
    startAgain(session);
    play(0.5);
    back(0);
    expect(game.squads[0].guards[0].position.y).toBe(1.5);
  });

  test("past the budget, the timeline starts later, and its start is still a true state", () => {
    const { game, session, play, back, save } = mount({ rewinds: true, budget: 60_000 });
    play(10);
    back(0);
    expect(shownTime(session)).toBeGreaterThan(3);
    expect(shownTime(session)).toBeLessThan(10);
    expect(save()).toEqual(game.saves.get(shownTime(session)));
  });
});

test("a game that never calls pace is never put back, and its past is shown from the trace", () => {
  const [watched, alone] = [mount({ heeds: false, rewinds: true }), mount()];
  watched.play(3);
  watched.back(1);
  watched.play(1);
  alone.play(4);
  expect([shownTime(watched.session), watched.stateOf(), watched.save()]).toEqual([
    1,
    "patrol",
    alone.save(),
  ]);
});

test("pausing before the first frame holds the game, in the present", () => {
  const { game, session, play } = mount();
  pause(session);
  play(1);
  expect([game.squads[0].time, session.viewed]).toEqual([0, null]);
});

test.each([false, true])(
  "a breakpoint stops on the new state, live and in a replay (rewinds: %s)",
  (rewinds) => {
    const { session, play, back, stateOf } = mount({ rewinds });
    session.breakpoint = { agent: "", state: " Investigate" };
    for (let pass = 0; pass < 2; pass++) {
      play(3);
      expect([session.isPaused, session.selected, stateOf()]).toEqual([true, "guard-1", "investigate"]);
      expect(shownTime(session)).toBeLessThan(2.4);
      session.isPaused = false;
      play(1);
      expect(session.isPaused).toBe(false);
      back(1);
      session.isPaused = false;
    }
  },
);

describe("with two squads", () => {
  const placesIn = (session) =>
    Object.fromEntries(
      [...shownMoments(session)]
        .filter(([agent, { time }]) => agent && shownTime(session) - time < FRAME)
        .map(([agent, { reports }]) => [
          agent,
          reports.find(({ part }) => part === "self").notes[0].draw.at.y,
        ]),
    );

  test("guards with one id are told apart, even once the first squad has gone, and no marks are lost", () => {
    const { game, session, play } = mount({ squads: [newSquad(), newSquad(4.5)] });
    play(1);
    expect(placesIn(session)).toEqual({ "guard-1": 1.5, "guard-1 (2)": 4.5 });
    play(1.3);
    expect(session.history.marks.filter(({ kind }) => kind === "noise")).toHaveLength(2);
    game.squads.shift();
    play(0.2);
    expect(placesIn(session)).toEqual({ "guard-1 (2)": 4.5 });
  });

  test("one that is older, added late or replaced is put on the same timeline", () => {
    const old = newSquad();
    stepSquad(old, 0.2);
    const { game, session, play } = mount({ squads: [old, newSquad(2.5)] });
    for (const change of [
      () => {},
      () => game.squads.push(newSquad(3.5)),
      () => (game.squads[1] = newSquad(4.5)),
    ]) {
      change();
      play(0.5);
      expect(Object.values(placesIn(session))).toEqual(game.squads.map(({ guards }) => guards[0].position.y));
      expect(shownTime(session)).toBeCloseTo(old.time);
    }
  });
});

test("a listener that the game puts round ours makes nothing be heard twice", () => {
  const { game, session, play } = mount();
  const inner = game.squads[0].onTrace;
  game.squads[0].onTrace = (entry) => inner(entry);
  play(0.5);
  expect(
    shownMoments(session)
      .get("guard-1")
      .reports.find(({ part }) => part === "self").notes,
  ).toHaveLength(1);
});

test("a user's own decider, with no clock, is heard and rewound, though it reports while it is held", () => {
  const tree = action("purr", () => "running");
  const cats = {};
  let cat = { age: 0, mind: createBehaviorState(tree) };
  const session = createSession({ npcs: () => [cats], save: () => cat, restore: (saved) => (cat = saved) });
  const play = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      const dt = pace(session, 0.25);
      const trace = tracerOf(cats, "cat", (cat.age += dt));
      trace?.({ stage: "is", part: "self", label: cat.age < 2 ? "kitten" : "grown" });
      tickBehavior(tree, cat.mind, {}, dt, trace);
      keepTime(session, 0.25);
    }
  };
  play(12);
  pause(session);
  const visit = (time) => (goTo(session, time), play(2), [cat.age, shownMoments(session).get("cat").state]);
  expect([1, 2.5, Infinity].map(visit)).toEqual([
    [1, "kitten"],
    [2.5, "grown"],
    [3, "grown"],
  ]);
});

test("a click picks an untraced actor among 100,000, whose last moments are played again", () => {
  const field = createGrid({ width: 600, height: 600, blocked: () => false });
  let horde = createHorde(field, { actors: { zombie: 1000, survivor: 99_000 } });
  let clock = 0;
  const start = saveHorde(horde);
  const rewinder = {
    replays: true,
    now: () => clock,
    earliest: () => 0,
    latest: () => 0.25,
    branch() {},
    seek(time) {
      if (time < clock) [horde, clock] = [restoreHorde(field, start), 0];
      listen(session);
      while (clock < time) {
        clock += 0.125;
        stepHorde(horde, 0.125);
      }
    },
  };
  const session = createSession({
    npcs: () => [horde],
    rewinder,
    toScreen: ({ x, y }) => ({ x: 2 * x + y, y: 3 * y - 7 }),
  });
  rewinder.seek(0.25);
  const before = horde.actors;
  const [x, y] = [before.x[54_321] + 0.5, before.y[54_321] + 0.5];
  const agent = agentAt(session, session.spec.toScreen({ x, y }));
  expect([before.x[agent] + 0.5, before.y[agent] + 0.5, shownMoments(session).has(agent)]).toEqual([
    x,
    y,
    false,
  ]);
  select(session, agent);
  expect(shownMoments(session).get(agent)).toMatchObject({
    time: 0.25,
    state: horde.kinds[before.kind[agent]],
  });
  expect(horde.actors.x.every((value, id) => value === before.x[id])).toBe(true);
});
