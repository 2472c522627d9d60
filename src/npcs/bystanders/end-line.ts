import { findById } from "../../core/checks.js";
import { reportEnded } from "../../decide/scripts/instructions.js";
import { checkAtRest } from "../at-rest.js";
import type { Crowd } from "./crowd.js";

/** Ends a line early, or one that is `untilReported`: give the words, the animation or the kind of place. */
export function endLine<Data>(crowd: Crowd<Data>, id: string, subject: string): void {
  checkAtRest("Crowd", crowd, "endLine");
  const { bystanders } = crowd.team.state;
  const { conversation } = findById("bystander", bystanders, id);
  const performer = findById(
    "bystander",
    bystanders,
    conversation?.isLeading === false ? conversation.partner : id,
  );
  reportEnded(performer.behavior, subject);
}
