import { changesTo, resolveOptions } from "../../core/options.js";
import { checkAtRest } from "../at-rest.js";
import type { Crowd } from "./crowd.js";
import { BYSTANDER_OPTIONS, type BystanderOptions } from "./options.js";

/** Changes any of `BYSTANDER_OPTIONS` for everybody, whatever each had of its own. Returns the crowd's, as they then are. */
export function tuneCrowd<Data>(
  crowd: Crowd<Data>,
  changes: Partial<BystanderOptions> = {},
): BystanderOptions {
  checkAtRest("Crowd", crowd, "tuneCrowd");
  const { bystanderOptions, bystanders } = crowd.team.state;
  const tuned = resolveOptions(BYSTANDER_OPTIONS, changes, bystanderOptions);
  for (const options of [bystanderOptions, ...bystanders.map((body) => body.options)])
    Object.assign(options, changesTo(BYSTANDER_OPTIONS, changes));
  return tuned;
}
