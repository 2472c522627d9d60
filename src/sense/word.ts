// Word of mouth. What is said is part of the truth about the world, and only those within earshot learn it.
import { checkChoice, checkList, checkNumber, checkObject, checkPoint, checkText } from "../core/checks.js";
import type { Clock } from "../core/clock.js";
import type { News } from "../core/percept.js";
import { copyData } from "../core/plain-data.js";
import type { Point } from "../core/point.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import type { Grid } from "../space/grid/grid.js";
import { type Acoustics, routeSound } from "../space/sound/acoustics.js";

/**
 * Spoken news, such as gossip or a call for help. It travels like any sound: round corners, and muffled by doors and
 * walls.
 *
 * - A bystander's call for help carries for `callRange`.
 * - A bystander that is not unaware passes on news at each turn in a conversation, within `talkRange`.
 * - A guard with a `callRange` shouts every 3 seconds while it sees a target that it has spotted.
 * - A behaviour of your own speaks with `callOut`.
 *
 * A guard that is told of a sighting searches until the sighting is `searchSeconds` old. Older news only makes the
 * guard alert. A guard never shouts news that it has only heard.
 */
export interface Word {
  /** Where the speaker stands. */
  readonly position: Point;
  /** How far the voice carries in the open, in cells. */
  readonly range: number;
  readonly news: News;
}

/** Returns the news in those `words` that a listener at this position can hear. Words are routed like any sound. */
export function hearWords(grid: Grid, listener: Point, words: readonly Word[], acoustics: Acoustics): News[] {
  return words
    .filter(({ position, range }) => routeSound(grid, position, listener, range, acoustics) !== null)
    .map(({ news }) => news);
}

/**
 * Collects the spoken words from the events of one squad, crowd or world, to pass as the `words` input of another.
 * Allies in one world hear each other without this.
 *
 * ```ts
 * const talk = wordsIn(stepCrowd(crowd, dt, { targets, guards: squad.guards, words: shouts }));
 * shouts = wordsIn(stepSquad(squad, dt, { targets, words: talk }));
 * ```
 *
 * Here `shouts` waits for the next frame, so include it when you save the game.
 */
export function wordsIn(events: readonly { readonly word?: Word }[]): Word[] {
  checkList("events", events);
  return events.flatMap(({ word }) => word ?? []);
}

export function queueWords(queue: TimedQueue<Word>, words: readonly Word[], clock: Clock): void {
  for (const word of copyData(words, "words")) enqueue(queue, clock, word);
}

export function checkWords(words: readonly Word[]): void {
  checkList("words", words);
  words.forEach((word, i) => {
    checkObject(`words[${i}]`, word);
    checkPoint(`words[${i}].position`, word.position);
    checkNumber(`words[${i}].range`, word.range, 0);
    checkNews(`words[${i}].news`, word.news);
  });
  copyData(words, "words");
}

export function checkNews(name: string, news: News): void {
  checkObject(name, news);
  checkChoice(`${name}.isCall`, news.isCall, [true, false]);
  if (news.speaker !== undefined) checkText(`${name}.speaker`, news.speaker);
  if (news.faction !== undefined) checkText(`${name}.faction`, news.faction);
  if (news.lead !== undefined) checkPoint(`${name}.lead`, news.lead);
  if (news.lastSeen !== null) {
    checkObject(`${name}.lastSeen`, news.lastSeen);
    checkText(`${name}.lastSeen.target`, news.lastSeen.target);
    checkPoint(`${name}.lastSeen.position`, news.lastSeen.position);
    checkNumber(`${name}.lastSeen.age`, news.lastSeen.age, 0);
  }
  checkList(`${name}.disturbances`, news.disturbances);
  news.disturbances.forEach((disturbance, i) => {
    const place = `${name}.disturbances[${i}]`;
    checkObject(place, disturbance);
    checkChoice(`${place}.source`, disturbance.source, ["act", "noise", "evidence"]);
    checkText(`${place}.kind`, disturbance.kind);
    if (disturbance.subject !== null) checkText(`${place}.subject`, disturbance.subject);
    if (disturbance.source !== "noise") checkPoint(`${place}.position`, disturbance.position!);
    checkNumber(`${place}.age`, disturbance.age, 0);
    checkNumber(`${place}.seconds`, disturbance.seconds, 0);
  });
}
