export type Check = readonly [claim: string, holds: boolean];

/** Prints each check, and says whether all hold. */
export function announce(checks: readonly Check[]): boolean {
  for (const [claim, holds] of checks) console.log(`${holds ? "met   " : "MISSED"} ${claim}`);
  return checks.every(([, holds]) => holds);
}
