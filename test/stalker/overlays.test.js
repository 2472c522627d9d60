import { createStalker, stepStalker } from "earshot";
import { expect, test } from "vitest";

/** Three rooms of 8 m in a row. */
const ids = ["hall", "study", "cellar"];
const HOUSE = {
  start: "hall",
  rooms: ids.map((id) => ({ id, name: id })),
  doors: [1, 2].map((i) => ({
    id: `door-${i}`,
    ends: [
      { room: ids[i - 1], side: "right" },
      { room: ids[i], side: "left" },
    ],
  })),
};

/** The notes of a stalker in the cellar, as somebody runs in a room. */
function listen(room, noise = {}) {
  const stalker = createStalker(HOUSE, { spot: { room: "cellar", x: 5 } });
  const notes = [];
  stalker.onTrace = (note) => notes.push(note);
  const spot = { room, x: 6 };
  stepStalker(stalker, 0.2, { player: spot, noises: [{ spot, kind: "run", ...noise }] });
  const drawnOn = (wanted) => notes.filter(({ layer, draw }) => layer === wanted && draw);
  return { stalker, notes, drawnOn };
}

test("a noise that is heard is drawn from where it was made, through both sides of each door", () => {
  const [{ draw }] = listen("hall").drawnOn("sound routes");
  expect(draw.through.map(({ x, y }) => [ids[y], x])).toEqual([
    ["hall", 6],
    ["hall", 8],
    ["study", 0],
    ["study", 8],
    ["cellar", 0],
    ["cellar", 5],
  ]);
  expect(listen("hall", { range: 0.1 }).drawnOn("sound routes")).toEqual([]);
});

test("its belief, its path and the truth are drawn as they are", () => {
  const { stalker, notes, drawnOn } = listen("hall");
  expect(drawnOn("belief").at(-1).draw).toEqual({
    shape: "rooms",
    chances: [...stalker.chances].map((chance) => expect.closeTo(chance)),
    widths: [8, 8, 8],
  });
  const { through } = drawnOn("paths").at(-1).draw;
  expect([through[0].y, ...through.slice(-2)]).toEqual([2, { x: 0, y: 2 }, { x: 8, y: 1 }]);
  expect(notes.findLast(({ stage, draw }) => stage === "truth" && draw).draw.at).toEqual({ x: 6, y: 0 });
});

test("a room or a door that it speaks of is marked, under the name that it uses", () => {
  const marked = listen("study").drawnOn("places");
  expect(marked.filter(({ label, says }) => !says.includes(label))).toEqual([]);
  expect(Object.fromEntries(marked.map(({ label, draw }) => [label, draw.at]))).toMatchObject({
    "the door to the study": { x: 0, y: 2 },
    "the study": { x: 4, y: 1 },
  });
});
