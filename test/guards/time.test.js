import {
  createRandom,
  createSquad,
  distance,
  hashData,
  isBlocked,
  randomBetween,
  randomIndex,
  saveSquad,
  stepSquad,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { HOUSE, player, run, snapshot, startSearch, typesOf } from "../support/squads.js";
import { OPEN_FLOOR, storyFrame, storyGrid, storySquad } from "../support/stories.js";

test("with still targets and the same timed noises, the state is identical at 10, 60 and 144 frames a second", () => {
  const play = (seed, rate) => {
    const random = createRandom(seed);
    const place = () => OPEN_FLOOR[randomIndex(random, OPEN_FLOOR.length)];
    const targets = [{ id: "thief", position: place() }];
    const noises = Array.from({ length: 8 }, (_, i) => ({
      position: place(),
      range: 12,
      time: i % 2 ? i : randomBetween(random, 0, 10),
    }));
    const squad = storySquad(storyGrid(), seed);
    const events = [];
    for (let frame = 0; frame < 12 * rate; frame++) {
      const due = noises.filter(({ time }) => Math.floor(time * rate) === frame);
      events.push(...stepSquad(squad, 1 / rate, { targets, noises: due }));
    }
    return { events, guards: snapshot(squad), save: saveSquad(squad) };
  };
  const same = (seed) => {
    const slow = play(seed, 10);
    expect(typesOf(slow.events)).toContain("heard");
    expect(play(seed, 60)).toEqual(slow);
    expect(play(seed, 144)).toEqual(slow);
  };
  fc.assert(fc.property(fc.nat(1000), same), { numRuns: 8 });
});

test("a noise on a frame between two ticks is heard, once", () => {
  for (let noisy = 0; noisy < 6; noisy++) {
    const squad = createSquad(gridOf(HOUSE), { guards: [{ position: centre(2, 2) }] });
    let frame = 0;
    const input = () => ({ noises: frame++ === noisy ? [{ position: centre(4, 2), range: 5 }] : [] });
    expect(typesOf(run(squad, 0.2, input, { dt: 1 / 144 }))).toEqual(["heard"]);
  }
});

test("a walking guard moves evenly on every frame at 144 Hz", () => {
  const squad = createSquad(gridOf(openRows(40, 3)), {
    guards: [{ position: centre(1, 1), route: [centre(1, 1), centre(38, 1)] }],
  });
  run(squad, 1);
  let before = squad.guards[0].position;
  const each = () => {
    expect(distance(before, squad.guards[0].position) * 144).toBeCloseTo(1.5, 6);
    before = squad.guards[0].position;
  };
  run(squad, 2, {}, { dt: 1 / 144, each });
});

test("a paused game freezes the guards", () => {
  const squad = createSquad(gridOf(HOUSE), { guards: [{ position: centre(2, 2) }] });
  startSearch(squad, centre(7, 4));
  const save = saveSquad(squad);
  for (let frame = 0; frame < 100; frame++) stepSquad(squad, 0, player(centre(3, 2)));
  expect(saveSquad(squad)).toBe(save);
});

test("a minute in a hidden tab is a second to the guards, and their clock keeps up with the game's", () => {
  const squad = createSquad(gridOf(HOUSE), { guards: [{ position: centre(2, 2) }] });
  startSearch(squad, centre(7, 4));
  const [{ position }, { time }] = [squad.guards[0], squad];
  stepSquad(squad, 60, {});
  expect(distance(position, squad.guards[0].position)).toBeLessThan(3.01);
  expect(isBlocked(squad.grid, squad.guards[0].position)).toBe(false);
  expect(squad.guards[0].state).toBe("search");
  expect(squad.time).toBeCloseTo(time + 60, 6);
  const noises = [{ position: squad.guards[0].position, range: 5, time: time + 60 }];
  expect(stepSquad(squad, 0.1, { noises })).toMatchObject([
    { type: "heard", time: expect.closeTo(time + 60, 1) },
  ]);
});

test("tracing reports every stage as plain data, and changes nothing", () => {
  const [plain, traced] = [storySquad(storyGrid(), 5), storySquad(storyGrid(), 5)];
  const entries = [];
  traced.onTrace = (entry) => entries.push(entry);
  for (let frame = 0; frame < 400; frame++) for (const squad of [plain, traced]) storyFrame(squad, 5, frame);
  expect(saveSquad(traced)).toBe(saveSquad(plain));
  expect(new Set(entries.map(({ stage }) => stage))).toEqual(
    new Set(["is", "sensed", "believed", "weighed", "chose", "truth"]),
  );
  expect(hashData(structuredClone(entries))).toBe(hashData(entries));
});
