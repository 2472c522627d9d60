import {
  createCrowd,
  createRandom,
  createSquad,
  distance,
  findPath,
  InputError,
  randomIndex,
  saveSquad,
  stepCrowd,
  stepSquad,
  wordsIn,
} from "earshot";
import { expect, test } from "vitest";
import { cellsOf, centre, gridOf, openRows } from "../support/maps.js";
import { beliefIn, HOUSE, player, run, TICK } from "../support/squads.js";

const sighting = (position, age, range = 8, from = centre(2, 1)) => ({
  position: from,
  range,
  news: { disturbances: [], lastSeen: { target: "player", position, age }, isCall: true },
});
const sentries = (grid, positions, spec) =>
  createSquad(grid, {
    guards: positions.map((position) => ({ position, facing: 0, speed: 0 })),
    forewarned: false,
    sharedBelief: false,
    ...spec,
  });

test("a word reaches those near it, also round a corner, and not those behind a wall or far off", () => {
  const rows = [
    "####################",
    "#..................#",
    "#####.##############",
    "#.#....#############",
    "####################",
  ];
  const places = [centre(4, 1), centre(6, 3), centre(1, 3), centre(17, 1)];
  const squad = sentries(gridOf(rows), places);
  const crowd = createCrowd(gridOf(rows), { bystanders: places.map((position) => ({ position })) });
  const input = { words: [sighting(centre(10, 1), 1)] };
  stepSquad(squad, TICK, input);
  stepCrowd(crowd, TICK, input);
  for (const listeners of [squad.guards, crowd.bystanders])
    expect(listeners.map(({ alert }) => alert)).toEqual(["alert", "alert", "unaware", "unaware"]);
  expect(squad.guards.map(({ isHunting }) => isHunting)).toEqual([true, true, false, false]);
});

test("the older a sighting, the more widely a guard believes it", () => {
  const within = (cells, age) => {
    const squad = sentries(gridOf(openRows(40, 40)), [centre(1, 1)], { sharedBelief: true });
    stepSquad(squad, TICK, { words: [sighting(centre(25, 25), age)] });
    return beliefIn(squad, (point) => distance(point, centre(25, 25)) < cells);
  };
  expect(Math.min(within(2, 0), within(9, 1))).toBeGreaterThan(0.95);
  expect(Math.max(within(2, 1), within(9, 5))).toBeLessThan(0.5);
});

test.each([0, 25, 45])("gossip %i seconds old, told over and over, is searched for until it is 40", (age) => {
  const squad = sentries(gridOf(HOUSE), [centre(1, 1)], { searchSeconds: 40 });
  let hunted = 0;
  for (let time = 0; time < 60; time += 0.5) {
    stepSquad(squad, 0.5, { words: [sighting(centre(25, 10), age + time)] });
    if (squad.guards[0].isHunting) hunted += 0.5;
  }
  expect(Math.abs(hunted - Math.max(0, 40 - age))).toBeLessThanOrEqual(1);
  expect(squad.guards[0].alert).toBe("alert");
});

test("a shout sets those in earshot hunting, and dies away even among gossiping guests", () => {
  const grid = gridOf(openRows(40, 5));
  const spec = { forewarned: true, callRange: 12, searchSeconds: 20, sightRange: 4 };
  const squad = sentries(grid, [centre(30, 2), centre(22, 2), centre(2, 2)], spec);
  const bystanders = [25, 26, 27, 28].map((x) => ({ position: centre(x, 1) }));
  const chat = { name: "chat", lines: [{ walkTo: "partner" }, { say: "Well!" }] };
  const crowd = createCrowd(grid, { bystanders, activities: [chat], talkRange: 12 });
  const [shouts, hunters] = [[], new Set()];
  let gossip = [];
  let told = 0;
  while (squad.time < 60) {
    const seen = squad.time < 5 ? player(centre(32, 2)) : {};
    const events = stepSquad(squad, 0.1, { ...seen, words: gossip });
    gossip = wordsIn(stepCrowd(crowd, 0.1, { words: wordsIn(events) }));
    told += gossip.length;
    shouts.push(...events.filter(({ type }) => type === "called"));
    for (const { id, isHunting } of squad.guards) if (isHunting) hunters.add(id);
    if (squad.time > 28) expect(squad.guards.some(({ isHunting }) => isHunting)).toBe(false);
  }
  expect(told).toBeGreaterThan(10);
  expect(shouts.map(({ guard }) => guard)).toEqual(["guard-1", "guard-1"]);
  expect([...hunters]).toEqual(["guard-1", "guard-2"]);
});

test("a bad word is refused by name, and changes nothing", () => {
  const squad = sentries(gridOf(HOUSE), [centre(1, 1)]);
  const [before, good] = [saveSquad(squad), sighting(centre(3, 3), 0)];
  for (const bad of [null, { ...good, range: -1 }, { ...good, news: {} }, sighting(centre(3, 3), NaN)]) {
    expect(() => run(squad, 1, { words: [good, bad] })).toThrow(InputError);
    expect(() => run(squad, 1, { words: [good, bad] })).toThrow("words[1]");
  }
  expect(saveSquad(squad)).toBe(before);
});

const LONGEST_SEARCH = 60;
const FLOOR = cellsOf(HOUSE, ".");

/** A theft in front of one guest, after which the thief slips away. Security knows only that there is a thief. */
function searchTime(seed, isHeeded) {
  const [grid, random] = [gridOf(HOUSE), createRandom(seed)];
  const anyWalk = (from, least, most) => {
    for (;;) {
      const { points, length } = findPath(grid, from, FLOOR[randomIndex(random, FLOOR.length)]);
      if (length >= least && length <= most) return points;
    }
  };
  const post = centre(15, 6);
  const scene = anyWalk(post, 8, 20).at(-1);
  const [witness, escape] = [anyWalk(scene, 1, 2).at(-1), anyWalk(scene, 4, 10)];
  const squad = createSquad(grid, {
    seed,
    guards: [{ position: post, facing: 0 }],
    forewarned: false,
    searchSeconds: 600,
  });
  const facing = Math.atan2(scene.y - witness.y, scene.x - witness.x);
  const crowd = createCrowd(grid, { seed, bystanders: [{ position: witness, facing, temperament: "bold" }] });

  for (let tick = 0; tick < LONGEST_SEARCH / TICK; tick++) {
    const position = escape[Math.min(escape.length - 1, Math.floor(Math.max(0, tick - 30) / 10))];
    const seen = player(position, { acts: tick < 30 ? ["stealing"] : [] });
    const words = isHeeded ? wordsIn(stepCrowd(crowd, TICK, { ...seen, guards: squad.guards })) : [];
    const reports = tick === 0 ? [{ position: post, target: "player", confidence: 0.1 }] : [];
    const events = stepSquad(squad, TICK, { ...seen, reports, words });
    if (events.some(({ type }) => type === "spotted")) break;
  }
  return squad.time;
}

test("a witness's call shortens security's search", async ({ annotate }) => {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const seeds = Array.from({ length: 60 }, (_, i) => i + 1);
  const [deaf, heeding] = [false, true].map((isHeeded) => seeds.map((seed) => searchTime(seed, isHeeded)));
  const savings = deaf.map((seconds, i) => seconds - heeding[i]);
  const error = Math.sqrt(mean(savings.map((saving) => (saving - mean(savings)) ** 2)) / (seeds.length - 1));
  const [shorter, same, longer] = [1, 0, -1].map(
    (sign) => savings.filter((s) => Math.sign(s) === sign).length,
  );
  await annotate(JSON.stringify({ deaf: mean(deaf), heeding: mean(heeding), error, shorter, same, longer }));
  expect(mean(savings)).toBeGreaterThan(3 * error);
});
