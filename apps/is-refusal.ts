/** Whether it is an InputError. By name, since a user's game may import another copy of Earshot. */
export function isRefusal(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.name === "InputError";
}
