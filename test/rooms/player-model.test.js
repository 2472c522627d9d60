import {
  createPlayerLog,
  createRoomGraph,
  createRoomTracker,
  defaultPlayerModel,
  hearInHouse,
  hearSilence,
  hearSound,
  learnPlayerModel,
  observePlayer,
  restorePlayerModel,
  roomBeliefAt,
  roomChances,
  roomIn,
  savePlayerModel,
  stayingSeconds,
} from "earshot";
import { expect, test } from "vitest";
import { createScene, play, TICK } from "../../bench/tracker/episode.ts";
import { ERRAND_RUNNER, ROAMER } from "../../bench/tracker/players.ts";
import { corridor, largestGap, sum } from "./houses.js";

const SNEAK = {
  shares: [0.8, 0.195, 0.005],
  bouts: [8, 1.95, 1],
  habits: { explore: 0.85, tryItem: 1, goOn: 0.74 },
};
const SPRINTER = {
  shares: [0.3, 0.3, 0.4],
  bouts: [2, 2, 3],
  habits: { explore: 0.2, tryItem: 0.5, goOn: 0.4 },
};
const MANNERS = Object.entries({ ROAMER, SNEAK, SPRINTER, ERRAND_RUNNER });
const NOBODY = { step() {} };

/** Six lives of at least ten minutes and 40 visits, each in another house. Time between rooms is not shown to the log. */
function learnFrom(manner) {
  return [1, 2, 3, 4, 5, 6].reduce((model, seed) => {
    const scene = createScene(seed, manner);
    const log = createPlayerLog();
    for (const { spot, gait, passing } of play(scene, NOBODY, Infinity)) {
      if (!passing) observePlayer(log, scene.graph, { spot, gait, items: scene.items }, TICK);
      if (log.visits >= 40 && sum(Object.values(log.seconds)) >= 600) break;
    }
    return learnPlayerModel(model, log);
  }, defaultPlayerModel());
}

const learnt = new Map(MANNERS.map(([, manner]) => [manner, learnFrom(manner)]));

test.each(MANNERS)("it recovers the gait shares of a %s within 2 points", (_, manner) => {
  const { stand, walk, run } = learnt.get(manner).shares;
  expect(largestGap([stand, walk, run], manner.shares)).toBeLessThan(0.02);
});

test.each(MANNERS.slice(0, 3))("it tells how often a %s explores, and goes on", (_, manner) => {
  for (const habit of ["explore", "goOn"])
    expect(Math.abs(learnt.get(manner)[habit] - manner.habits[habit])).toBeLessThan(0.1);
});

/** For each room of a house that the model has not seen, the error in the time spent there, as a share of all time. */
function stayingErrors(manner) {
  const scene = createScene(99, manner);
  const { graph, items } = scene;
  const stays = new Map(graph.rooms.map(({ id }) => [id, { spent: 0, predicted: 0 }]));
  let room = null;
  for (const { spot, passing } of play(scene, NOBODY, 12_000)) {
    const stay = stays.get(spot.room);
    if (spot.room !== room) stay.predicted += stayingSeconds(graph, learnt.get(manner), spot.room, { items });
    if (!passing) stay.spent += TICK;
    room = spot.room;
  }
  const spent = sum([...stays.values()].map(({ spent }) => spent));
  return [...stays.values()].map((stay) => (stay.predicted - stay.spent) / spent);
}

test.each(MANNERS.slice(0, 3))(
  "it predicts a %s's held-out staying times within 15%, room by room",
  (_, manner) => {
    expect(sum(stayingErrors(manner).map(Math.abs))).toBeLessThan(0.15);
  },
);

test("for a player whose habits differ from room to room, it still predicts the mean staying time within 15%", () => {
  expect(Math.abs(sum(stayingErrors(ERRAND_RUNNER)))).toBeLessThan(0.15);
});

test("a tracker with the learnt model has a lower log-loss on a sneaky player than one with the default", () => {
  const lossWith = (model, scene) => {
    const { graph, items, monsterStart: listener } = scene;
    const tracker = createRoomTracker(graph, model, { items, seesOwnRoom: false });
    const belief = roomBeliefAt(tracker, scene.playerStart.room);
    let [loss, ticks] = [0, 0];
    const step = (player, noises) => {
      if (++ticks % 6 === 0) hearSilence(tracker, belief, listener, 6 * TICK);
      for (const sound of noises.flatMap(
        (noise) => hearInHouse(graph, listener, noise, tracker.settings) ?? [],
      ))
        hearSound(tracker, belief, listener, sound);
    };
    for (const { spot } of play(scene, { step }, 90))
      if (ticks % 30 === 0)
        loss -= Math.log(roomChances(tracker, belief)[roomIn(graph, spot.room).index]) / 90;
    return loss;
  };
  const gains = Array.from({ length: 20 }, (_, i) => createScene(200 + i, SNEAK)).map(
    (scene) => lossWith(defaultPlayerModel(), scene) - lossWith(learnt.get(SNEAK), scene),
  );
  const mean = sum(gains) / gains.length;
  const standardError = Math.hypot(...gains.map((gain) => gain - mean)) / gains.length;
  expect(mean).toBeGreaterThan(2 * standardError);
});

test("a staying time is the walk that the habits imply, at the mean speed", () => {
  const graph = createRoomGraph(corridor(3, 10));
  const stay = (habits) => {
    const model = { ...defaultPlayerModel(), shares: { stand: 0.5, walk: 0.5, run: 0 }, ...habits };
    return stayingSeconds(graph, model, "r1", { items: [{ room: "r1", x: 2 }], playerWalkSpeed: 2 });
  };
  expect(stay({ explore: 0, tryItem: 0, goOn: 1 })).toBe(10);
  expect(stay({ explore: 1, tryItem: 0, goOn: 0 })).toBe(20);
  expect(stay({ explore: 0, tryItem: 1, goOn: 0 })).toBe((4 + 16) / 2);
  expect(stay({ explore: 1, tryItem: 1, goOn: 1 })).toBe((26 + 14) / 2);
  expect(stay({ explore: 0.5, tryItem: 0, goOn: 0.5 })).toBe((0 + 10 + 20 + 10) / 4);
});

test("a pursued player, and one who is whisked away, teach it nothing", () => {
  const graph = createRoomGraph(corridor(4));
  const log = createPlayerLog();
  const see = (room, x, isPursued, dt) =>
    observePlayer(log, graph, { spot: { room, x }, gait: "run", isPursued }, dt);
  see("r0", 1, false, 0);
  see("r0", 8, true, 5);
  see("r1", 0, false, 0);
  see("r1", 6, false, 0);
  see("r3", 4, false, 0);
  const model = learnPlayerModel(defaultPlayerModel(), log);
  const { explore, goOn, shares, seconds, visits } = defaultPlayerModel();
  expect(model).toMatchObject({ seconds, visits });
  expect(largestGap([model.explore, model.goOn, model.shares.run], [explore, goOn, shares.run])).toBeLessThan(
    1e-12,
  );
  see("r2", 8, false, 0);
  expect(log.visits).toBe(1);
});

test("a model comes back from its save, and a damaged or newer save is refused", () => {
  const text = savePlayerModel(learnt.get(SNEAK));
  expect(restorePlayerModel(`\uFEFF${text}\r\n`)).toEqual(learnt.get(SNEAK));
  expect(() => restorePlayerModel(text.slice(0, -9))).toThrow(/cut short/);
  expect(() => restorePlayerModel(text.replace('"version":1', '"version":2'))).toThrow(/Upgrade/);
  expect(() =>
    savePlayerModel({ ...defaultPlayerModel(), shares: { stand: 55, walk: 35, run: 10 } }),
  ).toThrow(/shares.stand/);
});

test("a bad observation is refused, and is not logged", () => {
  const graph = createRoomGraph(corridor(2));
  const log = createPlayerLog();
  const spot = { room: "r0", x: 1 };
  expect(() => observePlayer(log, graph, { spot, gait: "running" }, 1)).toThrow(/"run".*"running"/);
  expect(() => observePlayer(log, graph, { spot, gait: "run", isPersued: true }, 1)).toThrow(/"isPursued"/);
  expect(() => observePlayer(log, graph, { spot, gait: "run", items: [{}] }, 1)).toThrow(/items\[0\]/);
  expect(() => observePlayer(log, graph, { spot, gait: "run" }, -1)).toThrow(/dt/);
  expect(log).toEqual(createPlayerLog());
});
