// A view's `data` is the saved state's own. One pair of accessors serves all views, so that they share one fast shape.
const OWNER = Symbol("owner");

interface Borrower {
  readonly [OWNER]: { data: unknown };
}

const DATA = {
  enumerable: true,
  get(this: Borrower): unknown {
    return this[OWNER].data;
  },
  set(this: Borrower, data: unknown): void {
    this[OWNER].data = data;
  },
};

export function lendData<View extends object, Data>(
  view: View,
  owner: { data: Data },
): View & { data: Data } {
  return Object.defineProperties(view, { [OWNER]: { value: owner }, data: DATA }) as View & { data: Data };
}
