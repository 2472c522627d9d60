// Word of mouth. What is said is part of the truth about the world, and only those within earshot learn it.
import { checkChoice, checkList, checkNumber, checkObject, checkPoint, checkText } from "../core/checks.js";
import type { Clock } from "../core/clock.js";
import type { News } from "../core/percept.js";
import { copyData } from "../core/plain-data.js";
import type { Point } from "../core/point.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import type { Grid } from "../space/grid/grid.js";
import { type Acoustics, routeSound } from "../space/sound/acoustics.js";

/** Something said aloud. */
export interface Word {
  /** Where the speaker stands. */
  readonly position: Point;
  /** How far the voice carries in the open, in cells. */
  readonly range: number;
  readonly news: News;
}

/** The news that reaches a listener, by the same routes as any other sound. */
export function hearWords(grid: Grid, listener: Point, words: readonly Word[], acoustics: Acoustics): News[] {
  return words
    .filter(({ position, range }) => routeSound(grid, position, listener, range, acoustics) !== null)
    .map(({ news }) => news);
}

/** The words in the events of one squad or crowd, to pass to another. */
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
