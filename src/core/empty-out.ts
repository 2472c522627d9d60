/** Empties a list that is about to be filled again. Setting its length to 0 would throw its storage away. */
export function emptyOut<Item>(list: Item[]): Item[] {
  while (list.length > 0) list.pop();
  return list;
}
