import {
  areaAt,
  beliefAt,
  canSee,
  canTouch,
  canWalkStraight,
  castRay,
  centreOf,
  chanceAt,
  copyGrid,
  createGrid,
  createOccupancyModel,
  createRandom,
  createSquad,
  edgesOf,
  fieldOfView,
  findPath,
  flood,
  isBlocked,
  lightAt,
  moveBody,
  predict,
  randomIndex,
  restoreGrid,
  routeSound,
  saveGrid,
  setCell,
  smoothPath,
  stepSquad,
  zonesOf,
} from "earshot";
import { describe, expect, test } from "vitest";

const KINDS = ["fence", "window", "wall"];
const ACOUSTICS = { doorMuffle: 2, wallMuffle: 6 };
const centre = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

/** Calls `check` with seeded maps, from nearly empty to a maze. */
function forMaps(count, check, extra = () => ({})) {
  for (let seed = 0; seed < count; seed++) {
    const random = createRandom(seed);
    const below = (limit) => randomIndex(random, limit);
    const [width, height] = [3 + below(12), 3 + below(12)];
    const edges = Array.from({ length: 1 + below(((width * height) / (1 + (seed % 8))) | 0 || 1) }, () => {
      const down = below(2);
      const [x, y] = [below(width - 1 + down), below(height - down)];
      const ends = [centre(x, y), centre(x + 1 - down, y + down)];
      const [from, to] = below(2) ? ends : ends.reverse();
      return { from, to, kind: KINDS[Math.min(2, below(4))] };
    });
    const grid = createGrid({
      width,
      height,
      blocked: () => seed % 3 > 0 && below(10) === 0,
      edges,
      ...extra(below, seed),
    });
    const cells = Array.from({ length: width * height }, (_, cell) => centreOf(grid, cell));
    const open = cells.filter((cell) => !isBlocked(grid, cell));
    // Eighths of a cell often line up with corners.
    const anywhere = () => {
      const { x, y } = open[below(open.length)];
      return below(2) ? { x, y } : { x: x + (below(7) - 3) / 8, y: y + (below(7) - 3) / 8 };
    };
    check({ grid, edges, cells, open, below, anywhere });
  }
}

function endsOf({ from, to }) {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return [-0.5, 0.5].map((half) => (from.x === to.x ? { x: x + half, y } : { x, y: y + half }));
}

/** Whether a line touches any of these edges, ends included. */
function touches(edges, a, b) {
  const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return edges
    .map(endsOf)
    .some(([c, d]) => turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b));
}

/** Bellman and Ford's algorithm. `price` is what a step between two neighbouring centres costs. */
function cheapest(cells, starts, price) {
  const steps = cells.flatMap((a, i) =>
    cells.flatMap((b, j) =>
      i !== j && Math.hypot(a.x - b.x, a.y - b.y) < 2
        ? [[i, j, price(a, b, Math.hypot(a.x - b.x, a.y - b.y))]]
        : [],
    ),
  );
  const costs = cells.map(starts);
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const [i, j, cost] of steps)
      if (costs[i] + cost < costs[j] - 1e-9) [costs[j], isChanged] = [costs[i] + cost, true];
  }
  return costs;
}

const costAt = (grid, { x, y }) => 1 + grid.extraCost[Math.floor(y) * grid.width + Math.floor(x)];
const walkCost = (grid, edges) => (a, b, length) =>
  touches(edges, a, b) || [b, { x: a.x, y: b.y }, { x: b.x, y: a.y }].some((cell) => isBlocked(grid, cell))
    ? Infinity
    : (length * (costAt(grid, a) + costAt(grid, b))) / 2;
const rounded = (value) => Math.round(value * 1e5);

describe("thin walls, against brute force", () => {
  test("paths and floods are the cheapest that cross none, and areas agree", () => {
    const costs = (below, seed) => (seed % 4 === 0 ? { cost: () => 1 + below(4) } : {});
    forMaps(
      120,
      ({ grid, edges, open, below }) => {
        const from = open[below(open.length)];
        const price = walkCost(grid, edges);
        const expected = cheapest(open, (cell) => (cell === from ? 0 : Infinity), price).map(rounded);
        const reached = flood(grid, [from]);
        const flooded = new Map(
          reached.cells.map((cell, i) => [JSON.stringify(centreOf(grid, cell)), reached.costs[i]]),
        );
        expect(open.map((cell) => rounded(flooded.get(JSON.stringify(cell)) ?? Infinity))).toEqual(expected);
        const paths = open.map((to) => findPath(grid, from, to).points);
        const costOf = (points) =>
          points
            .slice(1)
            .reduce(
              (sum, b, i) => sum + price(points[i], b, Math.hypot(b.x - points[i].x, b.y - points[i].y)),
              0,
            );
        expect(paths.map((points) => (points.length > 0 ? rounded(costOf(points)) : Infinity))).toEqual(
          expected,
        );
        expect(open.map((to) => areaAt(grid, to) === areaAt(grid, from))).toEqual(
          expected.map(Number.isFinite),
        );
        const smooth = smoothPath(grid, paths.at(-1));
        expect(smooth.slice(1).some((b, i) => touches(edges, smooth[i], b))).toBe(false);
      },
      costs,
    );
  });

  test("sight is stopped by walls alone, is symmetric, and is what the field of view lists", () => {
    forMaps(300, ({ grid, edges, cells, anywhere, below }) => {
      const plain = createGrid({
        width: grid.width,
        height: grid.height,
        blocked: (x, y) => isBlocked(grid, { x, y }),
      });
      const walls = edges.filter(({ kind }) => kind === "wall");
      for (let i = 0; i < 3; i++) {
        const [eye, range] = [anywhere(), 2 + below(16)];
        const points = [...cells, anywhere(), anywhere()];
        const listed = (test) => points.flatMap((to, index) => (test(to) ? index : [])).join();
        const expected = listed((to) => canSee(plain, eye, to) && !touches(walls, eye, to));
        expect(listed((to) => canSee(grid, eye, to))).toBe(expected);
        expect(listed((to) => canSee(grid, to, eye))).toBe(expected);
        expect(listed((to) => canTouch(grid, eye, to))).toBe(
          listed((to) => canSee(plain, eye, to) && !touches(edges, eye, to)),
        );
        expect(
          fieldOfView(grid, eye, range)
            .sort((a, b) => a - b)
            .join(),
        ).toBe(
          listed(
            (to) =>
              cells.includes(to) &&
              (to.x - eye.x) ** 2 + (to.y - eye.y) ** 2 <= range * range &&
              canSee(grid, eye, to),
          ),
        );
      }
    });
  });

  test("a lamp lights the cells that it sees", () => {
    forMaps(30, ({ grid, edges, cells, anywhere }) => {
      const position = anywhere();
      const lit = createGrid({
        width: grid.width,
        height: grid.height,
        blocked: () => false,
        light: () => 0,
        edges,
        lights: [{ id: "lamp", position, radius: 30 }],
      });
      const walls = edges.filter(({ kind }) => kind === "wall");
      expect(cells.map((cell) => lightAt(lit, cell) > 0)).toEqual(
        cells.map((cell) => !touches(walls, position, cell)),
      );
    });
  });

  test("sound pays for each wall and window that it passes, and for no fence", () => {
    forMaps(40, ({ grid, edges, cells, below }) => {
      const open = createGrid({ width: grid.width, height: grid.height, blocked: () => false, edges });
      const [walls, windows] = ["wall", "window"].map((kind) => edges.filter((edge) => edge.kind === kind));
      const loss = (a, b) => (touches(walls, a, b) ? 6 : touches(windows, a, b) ? 2 : 0);
      const ear = cells[below(cells.length)];
      const expected = cheapest(
        cells,
        (cell) => (loss(ear, cell) ? Infinity : Math.hypot(cell.x - ear.x, cell.y - ear.y)),
        (a, b, length) => (length > 1 && loss(a, b) ? Infinity : length + loss(a, b)),
      );
      expect(cells.map((cell) => rounded(routeSound(open, cell, ear, 500, ACOUSTICS).distance))).toEqual(
        expected.map(rounded),
      );
    });
  });

  test("a body never crosses or overlaps one", () => {
    forMaps(100, ({ grid, edges, open, below }) => {
      const radius = [0.05, 0.3, 0.5][below(3)];
      const gapAt = ({ x, y }) =>
        Math.min(
          ...edges
            .map(endsOf)
            .map(([c, d]) => Math.hypot(Math.max(c.x - x, 0, x - d.x), Math.max(c.y - y, 0, y - d.y))),
        );
      let body = open[below(open.length)];
      let [least, crossings] = [Infinity, 0];
      for (let move = 0; move < 30; move++) {
        const shift = { x: (below(21) - 10) / 250, y: (below(21) - 10) / 250 };
        const far = moveBody(grid, body, { x: shift.x * 200, y: shift.y * 200 }, radius);
        const near = moveBody(grid, body, shift, radius);
        crossings += touches(edges, body, near) + (areaAt(grid, far) !== areaAt(grid, body));
        const to = open[below(open.length)];
        crossings += canWalkStraight(grid, body, to, radius) && touches(edges, body, to);
        least = Math.min(least, gapAt(far), gapAt(near));
        body = far;
      }
      expect(crossings).toBe(0);
      expect(least).toBeGreaterThan(radius - 1e-5);
    });
  });

  test("belief keeps its sum, fills its own area and never leaves it", () => {
    forMaps(40, ({ grid, open, below }) => {
      const from = open[below(open.length)];
      const model = createOccupancyModel(grid);
      const belief = beliefAt(model, from);
      for (let step = 0; step < 40; step++) predict(model, belief, 0.5);
      const chances = open.map((cell) => chanceAt(grid, belief, cell));
      expect(chances.map((chance) => chance > 0)).toEqual(
        open.map((cell) => areaAt(grid, cell) === areaAt(grid, from)),
      );
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 3);
    });
  });
});

describe("a grid with thin walls", () => {
  const FENCE = { from: centre(0, 0), to: centre(1, 0), kind: "fence" };
  const row = (edges, blocked = () => false) => createGrid({ width: 4, height: 1, blocked, edges });

  test("lists each once, as the stronger of two kinds, and keeps them when copied or edited", () => {
    const grid = copyGrid(row([{ from: { x: 1.9, y: 0 }, to: { x: 0, y: 0.2 }, kind: "window" }, FENCE]));
    for (const terrain of ["wall", "floor"]) setCell(grid, centre(0, 0), { terrain });
    expect(edgesOf(grid)).toEqual([{ ...FENCE, kind: "window" }]);
    expect(findPath(grid, centre(0, 0), centre(3, 0)).status).toBe("unreachable");
    expect(row([]).edges).toBeNull();
  });

  test("puts a body that is on one, or in a wall beside one, on its own side", () => {
    expect(moveBody(row([FENCE]), { x: 1, y: 0.5 }, { x: 0, y: 0 })).toEqual({ x: 1.3, y: 0.5 });
    expect(
      moveBody(
        row([FENCE], (x) => x === 1),
        { x: 1.1, y: 0.5 },
        { x: 0, y: 0 },
      ),
    ).toEqual(centre(2, 0));
  });

  test("opens a save from when its thin walls were whole cells", () => {
    const size = { width: 12, height: 12 };
    const old = saveGrid(createGrid({ ...size, blocked: (x) => x % 3 === 1 }));
    const edges = [1, 4, 7, 10].flatMap((x) =>
      Array.from({ length: 12 }, (_, y) => ({ from: { x, y }, to: { x: x - 1, y }, kind: "wall" })),
    );
    expect(restoreGrid(createGrid({ ...size, blocked: () => false, edges }), old)).toEqual([]);
    expect(() => restoreGrid(createGrid({ ...size, blocked: () => false }), old)).toThrow("another level");
  });

  test("ends a ray at a wall, and not at a window", () => {
    const grid = row([
      { ...FENCE, kind: "window" },
      { from: centre(2, 0), to: centre(3, 0), kind: "wall" },
    ]);
    expect(castRay(grid, centre(0, 0), 0, 10)).toBe(2.5);
  });

  test("makes a guard who sees somebody across a fence go round it", () => {
    const edges = [0, 1, 2, 3, 4].map((y) => ({ from: centre(3, y), to: centre(4, y), kind: "fence" }));
    const grid = createGrid({ width: 8, height: 7, blocked: () => false, edges });
    const squad = createSquad(grid, { guards: [{ position: centre(2, 1), facing: 0 }] });
    const targets = [{ id: "player", position: { x: 4.3, y: 1.5 } }];
    const trail = Array.from({ length: 100 }, () => {
      stepSquad(squad, 0.1, { targets });
      return { ...squad.guards[0].position };
    });
    expect(trail.slice(1).some((to, i) => touches(edges, trail[i], to))).toBe(false);
    expect(trail.at(-1).x).toBeGreaterThan(4);
    expect(Math.abs(trail.at(-1).y - 1.5)).toBeLessThan(1.5);
  });

  test.each([
    [4, 1, 2],
    [4, 2, 2],
    [4, 3, 1],
    [6, 4, 2],
    [6, 5, 1],
  ])("between two spaces %d cells square, with a gap of %d, has %d rooms", (side, gap, count) => {
    const edges = Array.from({ length: side }, (_, y) => ({
      from: centre(side - 1, y),
      to: centre(side, y),
      kind: KINDS[y % 3],
    }));
    edges.splice(1, gap);
    const grid = createGrid({ width: 2 * side, height: side, blocked: () => false, edges });
    expect(zonesOf(grid)).toHaveLength(count);
  });

  test.each([
    [{ to: centre(2, 0) }, /edges\[0\]\.to.*shares a side/],
    [{ to: centre(0, 0) }, /shares a side/],
    [{ from: centre(-1, 0) }, /edges\[0\]\.from.*4 × 1 map/],
    [{ kind: "hedge" }, /edges\[0\]\.kind/],
    [{ type: "wall" }, /type/],
  ])("refuses %j", (fields, message) => {
    expect(() => row([{ ...FENCE, ...fields }])).toThrow(message);
  });
});

describe("storeys with thin walls", () => {
  const hear = (grid, from, to) => routeSound(grid, from, to, 500, ACOUSTICS)?.distance ?? null;
  const storeysAt = (...places) =>
    places.map((cell, storey) => ({ id: `floor ${storey}`, storey, cells: [cell] }));

  test("no sound crosses one that parts them, and those within a storey only muffle it", () => {
    forMaps(40, ({ grid: { width, height }, edges: inner, cells, below }) => {
      const isAcross = below(2) === 0;
      const isUpstairs = ({ x, y }) => (isAcross ? y : x) > 2;
      const border = cells
        .map((from) => ({
          from,
          to: { x: from.x + !isAcross, y: from.y + isAcross },
          kind: KINDS[1 + below(2)],
        }))
        .filter(({ from, to }) => isUpstairs(from) !== isUpstairs(to));
      const spec = { width, height, blocked: () => false, edges: [...inner, ...border] };
      const halves = [cells.filter((cell) => !isUpstairs(cell)), cells.filter(isUpstairs)];
      const grid = createGrid({
        ...spec,
        zones: halves.map((half, storey) => ({ id: `floor ${storey}`, storey, cells: half })),
      });
      const ear = cells[below(cells.length)];
      expect(cells.map((cell) => hear(grid, cell, ear) !== null)).toEqual(
        cells.map((cell) => isUpstairs(cell) === isUpstairs(ear)),
      );
    });
  });

  test.each([
    ["a fence joins them", ".:.", 1],
    ["a closet with no zone is on the storey beside it", ".|. . .|.", null],
    ["a fence in the space between them lets nothing through", ". # .:. # .", null],
    ["nor does a thin wall on the face of a thick one", ".|# .", null],
  ])("%s", (_, picture, distance) => {
    const width = (picture.length + 1) / 2;
    const edges = Array.from({ length: width - 1 }, (_, x) => ({
      from: centre(x, 0),
      to: centre(x + 1, 0),
      kind: { "|": "wall", ":": "fence" }[picture[2 * x + 1]],
    })).filter(({ kind }) => kind);
    const ends = [centre(0, 0), centre(width - 1, 0)];
    const grid = createGrid({
      width,
      height: 1,
      blocked: (x) => picture[2 * x] === "#",
      edges,
      zones: storeysAt(...ends),
    });
    expect([hear(grid, ...ends), hear(grid, ...ends.toReversed())]).toEqual([distance, distance]);
    expect(ends.some((end) => hear(grid, centre(1, 0), end) !== null)).toBe(true);
  });
});
