export type Check = "exception" | "NaN" | "wall" | "stuck" | "restore" | "memory";

/** What a check throws. Anything else that is thrown fails the check "exception". */
export class Fault extends Error {
  readonly check: Check;

  constructor(check: Check, message: string) {
    super(message);
    this.check = check;
  }
}
