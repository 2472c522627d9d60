// Small buildings with one fault each, as the text of OBJ files. Places are [x, y, z] in metres, with y up.
const FACES = ["1 2 4 3", "5 7 8 6", "1 5 6 2", "3 4 8 7", "1 3 7 5", "2 6 8 4"];

/** Its eight corners. Its top rises by `rise` along x. */
export function box([x0, y0, z0], [x1, y1, z1], rise = 0) {
  return [x0, x1].flatMap((x) =>
    [y0, y1 + (x === x1 ? rise : 0)].flatMap((y) => [z0, z1].map((z) => [x, y, z])),
  );
}

/** `move` takes each corner to where the file has it. */
export function objOf(boxes, move = (corner) => corner) {
  const faces = FACES.map((face) => `f ${face.replace(/\d/g, (corner) => corner - 9)}\n`).join("");
  return boxes
    .map((corners) => corners.map((corner) => `v ${move(corner).join(" ")}\n`).join("") + faces)
    .join("");
}

/** Two rooms, with a doorway at (10, 0, 4) in the wall between them. */
export function twoRooms({ width = 1, height = 2.2 } = {}) {
  return [
    box([0, -0.2, 0], [16, 0, 8]),
    box([9.9, 0, 0], [10.1, 3, 4 - width / 2]),
    box([9.9, 0, 4 + width / 2], [10.1, 3, 8]),
    box([9.9, height, 4 - width / 2], [10.1, 3, 4 + width / 2]),
  ];
}

/** A yard that ends at x = 10, and a terrace 2.1 m above it that starts at `x`. `way` may join them. */
export function terrace(x, way) {
  return [box([0, -0.2, 0], [10, 0, 8]), box([x, 1.9, 0], [x + 6, 2.1, 8]), ...way];
}

/** They lead from the yard to a terrace at x = 12. */
export function stairs(steps) {
  const tread = 2 / steps;
  return Array.from({ length: steps }, (_, i) =>
    box([10 + i * tread, -0.2, 3], [10 + (i + 1) * tread, (2.1 * (i + 1)) / steps, 5]),
  );
}
