// What is drawn over the game: for the chosen agent, or until one is chosen for all, if they are few.
import { placeName, type TraceNote } from "../../core/trace.js";
import { type Moment, placeOf, type Report, selfOf } from "../history/moment.js";
import { phrasesOf } from "../../core/phrases.js";
import { type Session, shownMoments, shownTime } from "../session.js";
import { truthsFor } from "../truth.js";
import { explain, scoreOf } from "../why.js";
import { COLOURS } from "./colours.js";
import { drawHalo, drawShape, type Pen } from "./shapes.js";
import { drawTags, type Tag } from "./tags.js";

/** In the order that they are drawn. */
export const LAYERS = ["belief", "cones", "query scores", "paths", "sound routes", "places"];
/** Something that was reported longer ago than this, in seconds, is drawn no more. */
export const LINGER_SECONDS = 1.5;
const LAYER_COLOURS = new Map([
  ["belief", COLOURS.heat],
  ["cones", COLOURS.cone],
  ["sound routes", COLOURS.noise],
]);
/** With more agents than this, their cones and names would hide the game. */
const MOST_AT_ONCE = 12;
/** In CSS pixels. */
const PLACE_RADIUS = 8;

export function drawOverlay(pen: Pen, session: Session): void {
  const { selected, hiddenLayers, isPanelOpen, viewed, rewinder } = session;
  // In a past that the game cannot show, these are all there is to see.
  const showsGhosts = viewed !== null && !rewinder;
  if (!isPanelOpen && !showsGhosts) return;
  const time = shownTime(session);
  const shown = shownMoments(session);
  const moments = [...shown].filter(([, moment]) => time - moment.time <= LINGER_SECONDS);
  const areFew = moments.length <= MOST_AT_ONCE;
  const isChosen = (agent: string): boolean =>
    agent === "" || (selected === null ? areFew : agent === selected);
  const freshIn = ({ reports }: Moment): Report[] =>
    reports.filter((report) => time - report.time <= LINGER_SECONDS);

  const drawn = new Set<TraceNote["draw"]>();
  const reports = moments.flatMap(([agent, moment]) => (isChosen(agent) ? freshIn(moment) : []));
  for (const report of reports.sort((a, b) => depthOf(a) - depthOf(b))) {
    const best = Math.max(...report.notes.map((note) => scoreOf(note) ?? 0));
    for (const note of report.notes) {
      const { draw, layer, stage } = note;
      const isShown = layer === undefined ? selected !== null && stage !== "is" : !hiddenLayers.has(layer);
      if (!draw || drawn.has(draw) || !isShown || layer === "places" || isRinged(note)) continue;
      drawn.add(draw);
      if (stage === "truth" && draw.shape === "point") drawHalo(pen, draw.at, COLOURS.truth, [4, 3]);
      else drawShape(pen, draw, colourOf(note), stage === "weighed" ? (scoreOf(note) ?? 0) / (best || 1) : 1);
    }
  }

  const tags: Tag[] = [];
  for (const [agent, moment] of moments) {
    if (agent === selected)
      for (const truth of truthsFor(moment, shown).filter(isRinged))
        drawHalo(pen, placeOf(truth)!, COLOURS.truth, [4, 3]);
    if (agent === selected && !hiddenLayers.has("places")) tags.unshift(...markPlaces(pen, session, moment));
    const at = placeOf(selfOf(moment));
    if (at && showsGhosts) drawShape(pen, { shape: "point", at }, COLOURS.ink, 1.5);
    if (at && agent === selected) drawHalo(pen, at, COLOURS.accent);
    // The panel names the chosen one, so names are wanted only to choose by, or where the game cannot show who is who.
    if (at && areFew && (selected === null || showsGhosts))
      tags.push({ at, text: showsGhosts ? `${agent} · ${moment.state}` : agent, colour: COLOURS.ink });
  }
  if (isPanelOpen && session.pointedAt) drawHalo(pen, session.pointedAt, COLOURS.ink);
  if (!pen.isInset) drawTags(pen, tags);
}

/** Rings those that its "why" speaks of, and gives a tag for each in the same words. */
function markPlaces(pen: Pen, session: Session, moment: Moment): Tag[] {
  const tags = new Map<string, Tag>();
  const { because } = explain(moment);
  for (const clause of because)
    for (const { text, at } of phrasesOf(clause.text, session.placeName))
      if (at) tags.set(placeName(at), { at, text, colour: COLOURS.ink });
  // A place that has a name and no cell, such as a room of a house, comes with the note that names it.
  for (const note of [...moment.causes, ...moment.reports].flatMap(({ notes }) => notes)) {
    const { label, layer, says } = note;
    const at = layer === "places" && says && because.some(({ text }) => text.includes(says)) && placeOf(note);
    if (at) tags.set(label, { at, text: label, colour: COLOURS.ink });
  }
  for (const { at } of tags.values()) drawHalo(pen, at, COLOURS.ink, [2, 2], PLACE_RADIUS);
  return [...tags.values()];
}

/** Whether a note is a true position that belongs to no overlay. It is ringed for the chosen agent. */
function isRinged({ stage, draw, layer }: TraceNote): boolean {
  return stage === "truth" && draw?.shape === "point" && layer === undefined;
}

function depthOf({ notes }: Report): number {
  const depth = LAYERS.indexOf(notes[0].layer ?? "");
  return depth < 0 ? LAYERS.length : depth;
}

function colourOf({ layer = "", stage }: TraceNote): string {
  const byStage =
    stage === "sensed" ? COLOURS.sighting : stage === "weighed" ? COLOURS.state : COLOURS.accent;
  return LAYER_COLOURS.get(layer) ?? byStage;
}
