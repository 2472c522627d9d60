// Runs of visible cells. They are recorded during a scan and expanded afterwards, which is much faster.
export interface Spans {
  /** For each, its first cell, how many it has, and the step from one to the next. It is never shortened. */
  readonly triples: number[];
  used: number;
}

export function addSpan(spans: Spans, cell: number, cells: number, step: number): void {
  const { triples } = spans;
  triples[spans.used++] = cell;
  triples[spans.used++] = cells;
  triples[spans.used++] = step;
}

/** Makes `list` the cells of every span, in order. */
export function listSpans({ triples, used }: Spans, list: number[]): number[] {
  let total = 0;
  for (let span = 0; span < used; span += 3) total += triples[span + 1];
  list.length = Math.max(list.length, total + 3);
  for (let span = 0, end = 0; span < used; span += 3) {
    const step = triples[span + 2];
    let cell = triples[span];
    let i = end;
    // Four at a time, where what spills over will be written again or dropped.
    for (end += triples[span + 1]; i < end; i += 4, cell += step) {
      list[i] = cell;
      list[i + 1] = cell += step;
      list[i + 2] = cell += step;
      list[i + 3] = cell += step;
    }
  }
  list.length = total;
  return list;
}
