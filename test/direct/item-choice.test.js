import { createDirector, noteDeath, noteItemMoved, noteItemPlaced } from "earshot";
import { expect, test } from "vitest";

const DRAWS = 2000;
/** Half a second at 2.75 metres a second. */
const DOOR_METRES = 1.375;
/** Chi-squared with three degrees of freedom passes this one time in a thousand. */
const CRITICAL = 16.27;

/** Relaxes the way to every door's end until nothing improves. */
function distanceToCentre({ start, rooms, doors }, place) {
  const widthOf = (id) => rooms.find((room) => room.id === id).width;
  const spotOf = ({ room, side, x }) => ({ room, x: { left: 0, right: widthOf(room), back: x }[side] });
  const known = [{ room: start, x: widthOf(start) / 2, far: 0 }];
  const best = ({ room, x }) =>
    Math.min(...known.filter((spot) => spot.room === room).map((spot) => spot.far + Math.abs(spot.x - x)));
  const ways = doors.flatMap(({ ends }) => [ends.map(spotOf), ends.map(spotOf).reverse()]);
  for (let count = 0; count < known.length;) {
    count = known.length;
    for (const [from, to] of ways) {
      const far = best(from) + DOOR_METRES;
      if (far < best(to)) known.push({ ...to, far });
    }
  }
  return best(place);
}

/** Four items, all in open rooms, one of them carried part of the way home. */
function drawMany(distancePower) {
  const director = createDirector({ seed: 3, rooms: 6, items: 4, stages: [], mostAltered: 0, distancePower });
  noteItemMoved(director, director.items[0].id, { room: director.house.start, x: 0 });
  const drawn = Array.from({ length: DRAWS }, () => noteDeath(director) && director.wanted);
  return director.items.map(({ id, place }) => ({
    distance: distanceToCentre(director.house, place),
    count: drawn.filter((wanted) => wanted === id).length,
  }));
}

function chiSquared(tallies, power) {
  const total = tallies.reduce((sum, { distance }) => sum + distance ** power, 0);
  return tallies.reduce((sum, { distance, count }) => {
    const expected = (DRAWS * distance ** power) / total;
    expect(expected).toBeGreaterThan(5);
    return sum + (count - expected) ** 2 / expected;
  }, 0);
}

test("items are wanted in proportion to the cube of their present distance", () => {
  expect(chiSquared(drawMany(), 3)).toBeLessThan(CRITICAL);
});

test.each([2, 4])("a director that uses the power %d fails that test", (power) => {
  expect(chiSquared(drawMany(power), 3)).toBeGreaterThan(CRITICAL);
});

test("the weights are of exactly the unplaced items in open rooms, in the house as rewired", () => {
  const director = createDirector({ seed: 2 });
  for (const step of [noteDeath, noteItemPlaced, noteDeath, noteItemPlaced, noteDeath, noteDeath]) {
    const notes = [];
    step(director, (note) => notes.push(note));
    const { items, unlocked, house } = director;
    const expected = items
      .filter(({ isPlaced, place }) => !isPlaced && unlocked.includes(place.room))
      .map(({ id, place }) => [id, expect.closeTo(distanceToCentre(house, place) ** 3, 6)]);
    const weighed = notes.filter(({ values }) => "weight" in values);
    expect(weighed.map(({ label, values }) => [label, values.weight])).toEqual(expected);
  }
});

test.each([3, 2.5, 0])("an item left on the very centre can still be wanted, at the power %d", (power) => {
  const director = createDirector({ seed: 1, items: 1, distancePower: power });
  noteItemMoved(director, director.wanted, { room: director.house.start, x: 4 });
  noteDeath(director);
  expect(director.wanted).toBe(director.items[0].id);
});
