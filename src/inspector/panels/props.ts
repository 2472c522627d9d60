import type { Moment } from "../history/moment.js";
import type { Session } from "../session.js";

export interface Props {
  readonly session: Session;
  /** Makes a change, and redraws. */
  readonly act: (change?: () => unknown) => void;
}

/** For a panel about the chosen agent, at the time on show. */
export interface AgentProps extends Props {
  readonly moment: Moment;
}
