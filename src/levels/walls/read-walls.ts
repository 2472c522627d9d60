// Chooses the walls of a Tiled or LDtk map, lays them on a grid, and says what it doubts.
import type { Choices } from "../files/format.js";
import type { WallSelector } from "../level.js";
import type { Problem } from "../problems/problem.js";
import { listNames, plainWord } from "../markers/words.js";
import { describeSources, findSources, wallLayersOf } from "./default-walls.js";
import { doubtsAbout } from "./doubts.js";
import { type Layout, layWalls } from "./lay-walls.js";
import { type LayeredMap, layersOf, type Piece, piecesOf, selectWhere, unionOf, without } from "./layer.js";
import { isAddition, select } from "./selectors.js";
import { createStatementReader, isCalledWall, type ReadStatement, saysOnlyWall } from "./solidity.js";
import { spellOption } from "./spell-selectors.js";
import { refuseUnmarked } from "./suggest-walls.js";
import type { Reading } from "./unused-solids.js";

export interface Walls {
  readonly layout: Layout;
  /** In words that follow "chosen by". */
  readonly rule: string;
  readonly problems: Problem[];
  /** Whether an object was made a wall and says nothing else, so that it needs no marker. */
  readonly isMereWall: (object: Piece) => boolean;
}

export function readWalls(map: LayeredMap, choices: Pick<Choices, "walls" | "lowWalls">): Walls {
  const statementOf = createStatementReader(
    map.layers.flatMap((layer) => [layer, ...layer.pieces].map(({ properties }) => properties)),
  );
  const named = select(map, choices.walls);
  const calledLow = selectWhere(map.layers, ({ names }) =>
    names.some((name) => plainWord(name) === "lowwall"),
  );
  const lowWalls = unionOf([select(map, choices.lowWalls), without(calledLow, named)]);
  const isDefault = choices.walls.length === 0;
  const usesRules = isDefault || choices.walls.some((selector) => isAddition(map, selector));
  const sources = usesRules ? findSources(map, statementOf, lowWalls) : undefined;
  const found = unionOf(Object.values(sources ?? {}));
  const walls = without(unionOf([found, named]), lowWalls);
  if (isDefault && layersOf(found).length === 0 && !hasValuesForWalls(map, statementOf))
    refuseUnmarked(map, statementOf);

  const layout = layWalls(map, walls, lowWalls);
  const offer: Reading["offer"] = (option, selectors) => {
    const given = choices[option];
    const isFirst = option === "walls" && given.length === 0;
    const texts = given.filter((selector) => typeof selector === "string");
    const all = [...texts, ...selectors.map((selector) => (isFirst ? `+${selector}` : selector))];
    return spellOption(option, all) + (texts.length < given.length ? " beside your function" : "");
  };
  const rules = [
    ...(sources && (isDefault || layersOf(found).length > 0) ? [describeSources(sources, statementOf)] : []),
    ...(!isDefault ? [`the "walls" option: ${describeSelectors(choices.walls)}`] : []),
  ];
  const blocking = new Set(piecesOf(unionOf([walls, lowWalls])));
  return {
    layout,
    rule: rules.join("; and by "),
    problems: doubtsAbout({ map, layout, walls, lowWalls, isDefault, statementOf, offer }),
    isMereWall: (object) => blocking.has(object) && saysOnlyWall(object),
  };
}

/** All the levels of an LDtk project have the same layers, so one that paints no walls is simply open. */
function hasValuesForWalls({ layers }: LayeredMap, statementOf: ReadStatement): boolean {
  const grids = layers.filter(({ type }) => type === "values");
  return wallLayersOf(grids, statementOf).length > 0 || grids.some(({ pieces }) => pieces.some(isCalledWall));
}

function describeSelectors(selectors: readonly WallSelector[]): string {
  const texts = selectors.filter((selector) => typeof selector === "string");
  return [listNames(texts), texts.length < selectors.length ? "a function" : ""].filter(Boolean).join(", ");
}
