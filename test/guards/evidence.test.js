import { createSquad, distance, setDoor, setLight, tracksOf } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { beliefIn, has, HOUSE, player, run, typesOf } from "../support/squads.js";

const POST = centre(2, 2);
const body = (position) => ({ objects: [{ id: "bob", kind: "body", position }] });
const noticed = (events) => events.filter(({ type }) => type === "noticed");

test("a body is noticed once, is searched round and not chased, and then is old news", () => {
  const squad = createSquad(gridOf(HOUSE), {
    searchSeconds: 20,
    guards: [{ position: POST }, { position: centre(2, 1) }],
  });
  const states = new Set();
  const events = run(squad, 0.1, body(centre(8, 2)));
  expect(beliefIn(squad, (cell) => distance(cell, centre(8, 2)) < 14)).toBeCloseTo(1, 3);
  expect(tracksOf(squad).map(({ target }) => target)).toEqual([null]);
  let nearest = Infinity;
  const each = () =>
    squad.guards.forEach(
      ({ state, position }) => (
        states.add(state),
        (nearest = Math.min(nearest, distance(position, centre(8, 2))))
      ),
    );
  events.push(...run(squad, 60, body(centre(8, 2)), { each }));
  expect(noticed(events)).toMatchObject([{ object: "bob", kind: "body", position: centre(8, 2) }]);
  expect(states).toEqual(new Set(["search", "patrol"]));
  expect(nearest).toBeLessThan(1.5);
});

test("a body out of sight, or in the dark, is not noticed", () => {
  for (const [position, light] of [
    [centre(15, 5), 1],
    [centre(8, 2), 0],
  ]) {
    const squad = createSquad(gridOf(HOUSE, { light: () => light }), { guards: [{ position: POST }] });
    expect(run(squad, 2, body(position))).toEqual([]);
  }
});

test("guards with private beliefs each notice it for themselves", () => {
  const squad = createSquad(gridOf(HOUSE), {
    sharedBelief: false,
    guards: [POST, centre(2, 1), centre(28, 11)].map((position) => ({ position })),
  });
  expect(noticed(run(squad, 3, body(centre(8, 2)))).map(({ guard }) => guard)).toEqual([
    "guard-1",
    "guard-2",
  ]);
});

test("the search round a body finds the killer next door", () => {
  const squad = createSquad(gridOf(HOUSE), { guards: [{ position: POST }] });
  expect(
    typesOf(run(squad, 40, { ...body(centre(8, 2)), ...player(centre(12, 6)) }, { until: has("spotted") })),
  ).toContain("spotted");
  expect(tracksOf(squad).map(({ target }) => target)).toEqual(["player"]);
});

const fittings = {
  doors: [{ id: "vault", cells: [centre(10, 3)], shouldBe: "closed" }],
  lights: [{ id: "lamp", position: centre(7, 2), shouldBe: "on" }],
  light: () => 0.6,
};

test.each([
  ["door", "vault", (grid, isRight) => setDoor(grid, "vault", { open: !isRight })],
  ["light", "lamp", (grid, isRight) => setLight(grid, "lamp", { on: isRight })],
])(
  "a %s that is not as it should be is noticed once, and again after it was put right",
  (kind, object, put) => {
    const squad = createSquad(gridOf(HOUSE, fittings), {
      speed: 0,
      turnSpeed: 0.01,
      guards: [{ position: centre(4, 3) }],
    });
    for (const isRight of [true, false, true, false]) {
      put(squad.grid, isRight);
      expect(noticed(run(squad, 2))).toMatchObject(isRight ? [] : [{ kind, object }]);
    }
    expect(squad.guards[0].state).toBe("search");
  },
);

test.each([true, false])(
  "a door that a guard opened alarms nobody, and is closed behind it (shared: %s)",
  (sharedBelief) => {
    const guards = [{ position: POST, route: [POST, centre(13, 1)] }, { position: centre(4, 3) }];
    const squad = createSquad(gridOf(HOUSE, fittings), { sharedBelief, guards });
    const types = typesOf(run(squad, 60));
    expect(types.slice(0, 4)).toEqual(["open-door", "close-door", "open-door", "close-door"]);
    expect(types).not.toContain("noticed");
  },
);

test("a guard closes a door that it finds open, and is not alarmed by its own that opens late", () => {
  const guards = [{ position: POST, route: [POST, centre(13, 1)] }];
  const squad = createSquad(gridOf(HOUSE, fittings), { searchSeconds: 3, guards });
  setDoor(squad.grid, "vault", { open: true });
  expect(typesOf(run(squad, 30, {}, { until: has("close-door") }))).toEqual([
    "noticed",
    "gave-up",
    "close-door",
  ]);
  run(squad, 30, {}, { doors: false, until: has("open-door") });
  run(squad, 2.2, {}, { doors: false });
  setDoor(squad.grid, "vault", { open: true });
  expect(noticed(run(squad, 5))).toEqual([]);
});
