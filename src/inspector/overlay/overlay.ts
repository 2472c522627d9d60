// What is drawn over the game: for the chosen agent, or for all until one is chosen.
import type { TraceNote } from "../../core/trace.js";
import { type Moment, placeOf, type Report, selfOf } from "../history/moment.js";
import { type Session, shownMoments, shownTime } from "../session.js";
import { scoreOf } from "../why.js";
import { COLOURS } from "./colours.js";
import { drawHalo, drawShape, drawTag, type Pen } from "./shapes.js";

/** In the order that they are drawn. */
export const LAYERS = ["belief", "cones", "query scores", "paths", "sound routes"];
/** Something that was reported longer ago than this, in seconds, is drawn no more. */
export const LINGER_SECONDS = 1.5;
const LAYER_COLOURS = new Map([
  ["belief", COLOURS.heat],
  ["cones", COLOURS.cone],
  ["sound routes", COLOURS.noise],
]);
/** With more agents than this, their names would hide the game. */
const MOST_TAGS = 12;

export function drawOverlay(pen: Pen, session: Session): void {
  const { selected, hiddenLayers, isPanelOpen, viewed, rewinder } = session;
  // In a past that the game cannot show, these are all there is to see.
  const showsGhosts = viewed !== null && !rewinder;
  if (!isPanelOpen && !showsGhosts) return;
  const time = shownTime(session);
  const moments = [...shownMoments(session)].filter(([, moment]) => time - moment.time <= LINGER_SECONDS);
  const isChosen = (agent: string): boolean => selected === null || agent === selected || agent === "";
  const freshIn = ({ reports }: Moment): Report[] =>
    reports.filter((report) => time - report.time <= LINGER_SECONDS);

  const drawn = new Set<TraceNote["draw"]>();
  const reports = moments.flatMap(([agent, moment]) => (isChosen(agent) ? freshIn(moment) : []));
  for (const report of reports.sort((a, b) => depthOf(a) - depthOf(b))) {
    const best = Math.max(...report.notes.map((note) => scoreOf(note) ?? 0));
    for (const note of report.notes) {
      const { draw, layer, stage } = note;
      const isShown = layer === undefined ? selected !== null && stage !== "is" : !hiddenLayers.has(layer);
      if (!draw || drawn.has(draw) || !isShown) continue;
      drawn.add(draw);
      if (stage === "truth" && draw.shape === "point") drawHalo(pen, draw.at, COLOURS.truth, [4, 3]);
      else drawShape(pen, draw, colourOf(note), stage === "weighed" ? (scoreOf(note) ?? 0) / (best || 1) : 1);
    }
  }

  for (const [agent, moment] of moments) {
    const at = placeOf(selfOf(moment));
    if (at && showsGhosts) drawShape(pen, { shape: "point", at }, COLOURS.ink, 1.5);
    if (at && agent === selected) drawHalo(pen, at, COLOURS.accent);
    // The panel names the chosen one, so names are wanted only to choose by, or where the game cannot show who is who.
    if (at && moments.length <= MOST_TAGS && (selected === null || showsGhosts))
      drawTag(pen, at, showsGhosts ? `${agent} · ${moment.state}` : agent, COLOURS.ink);
  }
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
