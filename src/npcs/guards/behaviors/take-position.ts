import { checkChoice, checkFields, checkFunction, checkObject } from "../../../core/checks.js";
import type { Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { checkQuery } from "../../../space/positions/check-query.js";
import type { PositionQuery } from "../../../space/positions/query.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  believedPosition,
  choosePosition,
  lookAt,
  needsParts,
  walkTo,
} from "../../../world/index.js";

/** The optional settings of `takePosition`. */
export interface PositionManner<Data = unknown> {
  /** Whether the agent keeps facing the target on the way, even if it must walk backwards. The default is false. */
  readonly watchesTarget?: boolean;
  /** Returns false to reject a place. Use it for a test that depends on the agent, which a query cannot read. */
  readonly accepts?: (context: AgentContext<Data>, place: Point) => boolean;
}

/**
 * A tree branch that walks to the best place for a position query, such as `coverQuery()`, and stays there facing the
 * target. It fails while the query finds no place. It never succeeds, so put it under a condition that ends it.
 */
export function takePosition<Data>(
  query: PositionQuery,
  manner: PositionManner<Data> = {},
): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  checkQuery(query);
  checkManner(manner);
  const { watchesTarget = false, accepts } = manner;
  const branch = guard<Context>(
    `there is a place to ${query.name}`,
    (context) => choosePosition(context, query, accepts) !== null,
    action<Context>(query.name, (context) => {
      const isThere = walkTo(context, choosePosition(context, query, accepts)!) !== "running";
      const target = believedPosition(context);
      if (target && (isThere || (watchesTarget && canSee(context.grid, context.agent.position, target))))
        lookAt(context, target);
      else if (isThere && query.around === "post") context.gaze = context.agent.post.facing;
      return "running";
    }),
  );
  return needsParts("takePosition", ["body"], branch);
}

function checkManner<Data>(manner: PositionManner<Data>): void {
  checkObject("takePosition's second argument", manner);
  checkFields("option", manner, ["watchesTarget", "accepts"]);
  checkChoice("watchesTarget", manner.watchesTarget ?? false, [true, false]);
  if (manner.accepts !== undefined) checkFunction("accepts", manner.accepts);
}
