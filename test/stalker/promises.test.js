import * as earshot from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, HOUSE, run, stalkerAt, stamping } from "./scene.js";

const {
  createRandom,
  createStalker,
  InputError,
  noteKill,
  randomFloat,
  randomIndex,
  restoreStalker,
  saveStalker,
  stepStalker,
} = earshot;

/** A frame's input, from the seed and the frame alone. */
function inputAt({ rooms }, seed, frame) {
  const spotFor = (stream) => {
    const random = createRandom(seed, stream);
    const { id, width } = rooms[randomIndex(random, rooms.length)];
    return { room: id, x: width * randomFloat(random) };
  };
  const player = spotFor(`player ${Math.floor(frame / 150)}`);
  const noises =
    frame % 9 === 0 && frame % 300 < 200 ? [{ spot: player, kind: frame % 2 ? "run" : "walk" }] : [];
  return { player, noises, wantedItem: spotFor(`item ${Math.floor(frame / 200)}`), itemsPlaced: 5 };
}

function play(stalker, seed, frame, input) {
  if (frame === 700) noteKill(stalker);
  if (frame === 1100) earshot.noteRitualDone(stalker);
  return stepStalker(stalker, 1 / 30, input);
}

const houseOf = (seed) => earshot.createDirector({ seed }).house;

/** Whether two runs stay alike when all that the stalker cannot sense differs between them. */
function staysAlike(seed, cheat = (input) => input) {
  const house = houseOf(seed);
  const [first, second] = [0, 1].map(() => createStalker(house, { seed }));
  const random = createRandom(seed, "secrets");
  for (let frame = 0; frame < 1400; frame++) {
    const input = inputAt(house, seed, frame);
    const others = house.rooms.filter(({ id }) => id !== second.spot.room);
    const elsewhere = () => at(others[randomIndex(random, others.length)].id, 1);
    const hide = (spot) =>
      spot.room === second.spot.room ? spot : randomFloat(random) < 0.2 ? null : elsewhere();
    const whisper = { spot: elsewhere(), kind: "walk", range: 0.001 };
    const secrets = {
      ...input,
      player: hide(input.player),
      wantedItem: hide(input.wantedItem),
      noises: [whisper, ...input.noises],
    };
    const events = [play(first, seed, frame, cheat(input)), play(second, seed, frame, cheat(secrets))];
    if (JSON.stringify([events[0], first]) !== JSON.stringify([events[1], second])) return false;
  }
  return saveStalker(first) === saveStalker(second);
}

test("what the stalker does not sense never changes what it does", () => {
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(staysAlike(seed)).toBe(true);
    }),
    { numRuns: 6 },
  );
});

test("a stalker that can hear a silent player fails that test", () => {
  const cheat = (input) => ({ ...input, noises: input.player ? [{ spot: input.player, kind: "zap" }] : [] });
  for (const seed of [1, 2]) expect(staysAlike(seed, cheat)).toBe(false);
});

test("a stalker that is saved and restored again and again, or traced, continues bit for bit", () => {
  const states = new Set();
  for (const seed of [1, 2, 3]) {
    const house = houseOf(seed);
    const unbroken = createStalker(house, { seed });
    unbroken.onTrace = ({ part }) => states.add(part);
    let restored = createStalker(house, { seed });
    for (let frame = 0; frame < 1400; frame++) {
      if (frame % 47 === 0) restored = restoreStalker(saveStalker(restored));
      const input = inputAt(house, seed, frame);
      expect(play(restored, seed, frame, input)).toEqual(play(unbroken, seed, frame, input));
    }
    expect(saveStalker(restored)).toBe(saveStalker(unbroken));
  }
  expect([...states]).toEqual(expect.arrayContaining(["hearing", "tracker", "machine", "rules", "doors"]));
});

test("with a still player and the same timed noises, the state is identical at 10, 60 and 144 frames a second", () => {
  const noises = Array.from({ length: 30 }, (_, i) => ({
    spot: at("cellar", i % 8),
    kind: "run",
    time: i * 0.37,
  }));
  const [slow, ...others] = [10, 60, 144].map((rate) => {
    const stalker = stalkerAt(at("attic"));
    for (let frame = 0; frame < 15 * rate; frame++) {
      stepStalker(stalker, 1 / rate, {
        player: at("cellar"),
        noises: noises.filter(({ time }) => Math.floor(time * rate) === frame),
      });
    }
    return saveStalker(stalker);
  });
  expect(restoreStalker(slow).spot.room).toBe("den");
  expect(others).toEqual([slow, slow]);
});

const withDoors = (doors) => ({ ...HOUSE, doors });

test.each([
  [
    /door "hall-den": "dne"/,
    () =>
      createStalker(
        withDoors(
          HOUSE.doors.with(1, {
            id: "hall-den",
            ends: [
              { room: "hall", side: "right" },
              { room: "dne", side: "left" },
            ],
          }),
        ),
      ),
  ],
  [/Room "attic" cannot be reached/, () => createStalker(withDoors(HOUSE.doors.slice(1)))],
  [/starting room/, () => stalkerAt(at("start"))],
  [/"menaceSped". Did you mean "menaceSpeed"/, () => stalkerAt(at("hall"), { menaceSped: 1 })],
  [/door factor "closness"/, () => stalkerAt(at("hall"), { doorWeights: { fleeing: { closness: 1 } } })],
])("%s is refused", (message, create) => {
  expect(create).toThrow(message);
});

test.each([
  [/dt must be/, (stalker) => stepStalker(stalker, -1)],
  [/player\.x/, (stalker) => stepStalker(stalker, 1, { player: at("hall", NaN) })],
  [
    /Unknown room "garden"/,
    (stalker) =>
      stepStalker(stalker, 1, {
        noises: [
          { spot: at("den"), kind: "run" },
          { spot: at("garden"), kind: "run" },
        ],
      }),
  ],
  [/kind must be/, (stalker) => stepStalker(stalker, 1, { noises: [{ spot: at("den"), kind: "sneeze" }] })],
  [/cannot be reached/, (stalker) => noteKill(stalker, { house: withDoors([]) })],
  [
    /"playerModel"/,
    (stalker) => earshot.noteHouseChanged(stalker, { playerModel: earshot.defaultPlayerModel() }),
  ],
])("%s is thrown, and the state is as it was", (message, misuse) => {
  const stalker = stalkerAt(at("attic"));
  run(stalker, 3, stamping(at("den")));
  const save = saveStalker(stalker);
  expect(() => misuse(stalker)).toThrow(InputError);
  expect(() => misuse(stalker)).toThrow(message);
  expect(saveStalker(stalker)).toBe(save);
});
