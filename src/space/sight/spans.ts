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
  let end = 0;
  for (let span = 0; span < used; span += 3) {
    const step = triples[span + 2];
    let cell = triples[span];
    let i = end;
    end += triples[span + 1];
    // Four at a time, where what spills over will be written again or dropped.
    if (end + 3 <= list.length) {
      for (; i < end; i += 4, cell += step) {
        list[i] = cell;
        list[i + 1] = cell += step;
        list[i + 2] = cell += step;
        list[i + 3] = cell += step;
      }
    } else for (; i < end; i++, cell += step) list[i] = cell;
  }
  while (list.length > end) list.pop();
  return list;
}
