/** An id such as "guard-3" that nobody has, has had, or is about to be given. */
export function freeId(
  prefix: string,
  countSoFar: number,
  present: readonly { readonly id: string }[],
  reserved: readonly unknown[],
): string {
  for (let number = countSoFar + 1; ; number++) {
    const id = `${prefix}-${number}`;
    if (!reserved.includes(id) && !present.some((other) => other.id === id)) return id;
  }
}
