const layer = (name, type, fields) => ({
  __identifier: name,
  __type: type,
  __cWid: 0,
  __cHei: 0,
  __gridSize: 10,
  ...fields,
});

/** Rows of digits, or of "." for an empty cell. */
export function intGrid(name, rows, fields = {}) {
  const intGridCsv = Array.from(rows.join(""), (letter) => (letter === "." ? 0 : Number(letter)));
  return layer(name, "IntGrid", { __cWid: rows[0].length, __cHei: rows.length, intGridCsv, ...fields });
}

export const tiles = (name, ...corners) => layer(name, "Tiles", { gridTiles: corners.map((px) => ({ px })) });

export const things = (...entityInstances) => layer("Things", "Entities", { entityInstances });

export function entity(word, x, y, fieldInstances = [], fields = {}) {
  return {
    __identifier: word,
    __pivot: [0, 0],
    px: [x, y],
    width: 10,
    height: 10,
    fieldInstances,
    ...fields,
  };
}

export const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });

/** One level, as large as its first layer. `values` gives the names of each IntGrid's values, from 1. */
export function ldtkProject(layerInstances, values = {}, fields = {}) {
  const [{ __cWid, __cHei, __gridSize }] = layerInstances;
  const layers = Object.entries(values).map(([identifier, names]) => ({
    identifier,
    intGridValues: names.map((identifier, i) => ({ value: i + 1, identifier })),
  }));
  const level = {
    identifier: "Hall",
    pxWid: __cWid * __gridSize,
    pxHei: __cHei * __gridSize,
    layerInstances,
  };
  return { jsonVersion: "1.5.3", defs: { layers }, levels: [{ ...level, ...fields }] };
}

/** Adds a row of tiles, given as their ids, from a tileset with these enum tags and this custom data. */
export function taggedTiles(project, row, tags, data = {}) {
  const gridTiles = Array.from(row).flatMap((t, x) => (t === "." ? [] : { px: [x * 10, 0], t: Number(t) }));
  project.levels[0].layerInstances.push(layer("Art", "Tiles", { __tilesetDefUid: 1, gridTiles }));
  const enumTags = Object.entries(tags).map(([enumValueId, tileIds]) => ({ enumValueId, tileIds }));
  const customData = Object.entries(data).map(([id, data]) => ({ tileId: Number(id), data }));
  project.defs.tilesets = [{ uid: 1, enumTags, customData }];
  return project;
}
