import fc from "fast-check";

/** A corridor of rooms "r0", "r1", …, joined by doors "d0", "d1", …. */
export function corridor(count, width = 8) {
  const rooms = Array.from({ length: count }, (_, i) => ({ id: `r${i}`, width }));
  const doors = rooms.slice(1).map(({ id }, i) => ({
    id: `d${i}`,
    ends: [
      { room: `r${i}`, side: "right" },
      { room: id, side: "left" },
    ],
  }));
  return { start: "r0", rooms, doors };
}

const share = fc.integer({ min: 0, max: 20 }).map((n) => n / 20);
const link = fc.record({ a: fc.nat(), b: fc.nat(), xs: fc.tuple(share, share) });

/** Connected, with loops, twin doors and doors in the same place. */
export const anyHouse = fc
  .record({
    widths: fc.array(fc.integer({ min: 10, max: 120 }), { minLength: 2, maxLength: 6 }),
    links: fc.array(link, { minLength: 5, maxLength: 9 }),
  })
  .map(({ widths, links }) => {
    const rooms = widths.map((width, i) => ({ id: `r${i}`, width: width / 10 }));
    const doors = links.map(({ a, b, xs }, i) => {
      const isNeeded = i + 1 < rooms.length;
      const from = a % (isNeeded ? i + 1 : rooms.length);
      const to = isNeeded ? i + 1 : (from + 1 + (b % (rooms.length - 1))) % rooms.length;
      const ends = [rooms[from], rooms[to]].map(({ id, width }, end) => ({
        room: id,
        side: "back",
        x: width * xs[end],
      }));
      return { id: `d${i}`, ends };
    });
    return { start: "r0", rooms, doors };
  });

/** A function that finds a spot in whichever house it is given. */
export const anyPlace = fc.tuple(fc.nat(), share).map(([n, along]) => ({ rooms }) => {
  const { id, width } = rooms[n % rooms.length];
  return { room: id, x: width * along };
});

export const sum = (values) => [...values].reduce((total, value) => total + value, 0);
export const largestGap = (a, b) => Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])));
