// Speech bubbles. News is shown wherever it is told, and small talk only where the player could overhear it.
import { distance } from "earshot";
import { toSeconds } from "../../clock.js";
import { drawBubble } from "../../kit/bubbles.js";
import type { Stage } from "../../kit/camera.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { lineOf } from "../../kit/words.js";
import type { GalaView, GuardView, GuestView } from "../view.js";
import { BADGE_RADIUS } from "./rungs.js";
import { LINES } from "./words.js";

interface Remark {
  readonly speaker: GuestView | GuardView;
  readonly text: string;
  /** An index into `TOPICS`. */
  readonly rank: number;
}

/** The most urgent first. */
const TOPICS = ["call", "rumour", "start", "small talk"] as const;
const MOST_BUBBLES = { news: 4, smallTalk: 3 };
/** In cells. */
const OVERHEARD = 12;
/** How long an exclamation is shown, in seconds. */
const EXCLAMATION = 1.6;
const SMALL_TALK_OPACITY = 0.62;

export function drawTalk(stage: Stage, view: GalaView): void {
  const remarks = [...view.guards, ...view.guests]
    .flatMap((speaker) => remarkOf(speaker, view) ?? [])
    .sort((a, b) => a.rank - b.rank);
  let shown = 0;
  for (const { speaker, text, rank } of remarks) {
    const isNews = TOPICS[rank] !== "small talk";
    if (shown >= (isNews ? MOST_BUBBLES.news : MOST_BUBBLES.smallTalk)) return;
    const rise = crownOf(stage) / stage.pixel + (speaker.alert === "unaware" ? 0 : 2 * BADGE_RADIUS - 2);
    if (drawBubble(stage, speaker.position, rise, text, isNews ? 1 : SMALL_TALK_OPACITY)) shown++;
  }
}

function remarkOf(speaker: GuestView | GuardView, { player, starts, time, voices }: GalaView): Remark | null {
  const { id, position, alert } = speaker;
  const saying = "saying" in speaker ? speaker.saying : null;
  const voice = voices.findLast((each) => each.speaker === id);
  const start = starts.findLast((each) => each.id === id);
  const isFresh = (news?: { tick: number }): boolean => !!news && time - toSeconds(news.tick) < EXCLAMATION;
  const own = (lines: readonly string[]): string => lineOf(id, lines);
  const remark = (topic: (typeof TOPICS)[number], text: string): Remark => ({
    speaker,
    text,
    rank: TOPICS.indexOf(topic),
  });

  if (voice?.kind === "call" && (saying !== null || isFresh(voice)))
    return remark("call", "saying" in speaker ? (saying ?? own(LINES.cry)) : own(LINES.challenge));
  if (voice?.kind === "rumour" && saying !== null)
    return remark("rumour", own(alert === "suspicious" ? LINES.doubt : LINES.warning));
  if (isFresh(start) && (alert === "suspicious" || alert === "crisis"))
    return remark("start", own(alert === "suspicious" ? LINES.puzzlement : LINES.recognition));
  return saying !== null && distance(position, player.position) < OVERHEARD
    ? remark("small talk", saying)
    : null;
}
