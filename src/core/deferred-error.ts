// A user's function may throw half-way through a step. Its error waits until the step has done the rest of its work,
// so that nothing is left half done, to be lost or done again.

/** Whatever holds the first error of a step. It is never saved. */
export interface ErrorHolder {
  /** In a box, since even `undefined` can be thrown. */
  deferred: { readonly error: unknown } | null;
}

export function deferError(holder: ErrorHolder, error: unknown): void {
  holder.deferred ??= { error };
}

/** The same function, except that it gives `fallback` in place of an error, which is deferred. */
export function deferringErrors<Args extends unknown[], Result>(
  holder: ErrorHolder,
  work: (...args: Args) => Result,
  fallback?: Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return work(...args);
    } catch (error) {
      deferError(holder, error);
      return fallback as Result;
    }
  };
}

export function throwDeferred(holder: ErrorHolder): void {
  const { deferred } = holder;
  holder.deferred = null;
  if (deferred) throw deferred.error;
}
