export interface Work<Item> {
  readonly size: number;
  /** How far the newest may run ahead of the oldest that is unfinished, which bounds what is held. */
  readonly window: number;
  start(index: number): Promise<Item>;
  /** Called in order of index, whatever order they finish in. */
  take(item: Item, index: number): void;
}

/** Stops early when the signal says so or an item fails. Either way, all that has finished is taken first. */
export async function workInOrder<Item>(work: Work<Item>, signal: AbortSignal): Promise<void> {
  const finished = new Map<number, Item>();
  let [started, taken] = [0, 0];
  let failure: { readonly error: unknown } | undefined;
  let wake = (): void => {};
  const start = (index: number): Promise<void> =>
    work
      .start(index)
      .then(
        (item) => void finished.set(index, item),
        (error) => void (failure ??= { error }),
      )
      .then(() => wake());
  const take = (index: number): void => {
    work.take(finished.get(index)!, index);
    finished.delete(index);
  };

  const onAbort = (): void => wake();
  signal.addEventListener("abort", onAbort);
  while (taken < work.size && !failure && !signal.aborted) {
    while (started < Math.min(work.size, taken + work.window)) void start(started++);
    await new Promise<void>((resolve) => (wake = resolve));
    while (finished.has(taken)) take(taken++);
  }
  signal.removeEventListener("abort", onAbort);
  for (const index of [...finished.keys()].sort((a, b) => a - b)) take(index);
  if (failure) throw failure.error;
}
