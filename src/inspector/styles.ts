import { COLOURS } from "./overlay/colours.js";

export const STYLES = `
:host { all: initial !important; display: contents !important; }
* { box-sizing: border-box; }
.cover, .bar-slot, .panel-slot {
  font: 13px/1.4 system-ui, sans-serif; color: ${COLOURS.ink}; color-scheme: dark; accent-color: ${COLOURS.accent};
  --ground: #0f172a; --line: #2b3650; --dim: #94a3b8; --tuned: #fbbf24;
}
.cover { position: fixed; z-index: 2147483000; pointer-events: none; }
.controls { position: absolute; inset: 0; display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto; }
.cover > canvas { position: absolute; inset: 0; width: 100%; height: 100%; z-index: -1; }
.cover .panel-slot { grid-area: 1 / 2; pointer-events: auto; opacity: 0.96; }
.cover .bar-slot { grid-area: 2 / 1 / 3 / 3; pointer-events: auto; opacity: 0.96; }
.panel-slot { height: 100%; min-height: 0; }

button, select, input, textarea { white-space: pre; font: inherit; color: inherit; }
button, select, input[type="search"], input[type="number"], textarea {
  background: #1a2440; border: 1px solid var(--line); border-radius: 6px; padding: 3px 9px; min-height: 28px; min-width: 0;
}
button { cursor: pointer; white-space: nowrap; }
button:hover { border-color: var(--dim); }
button[aria-expanded="true"], button.main { border-color: ${COLOURS.accent}; }
:disabled { opacity: 0.45; cursor: default; }
:focus-visible { outline: 2px solid ${COLOURS.accent}; outline-offset: 1px; }
button.link { all: unset; color: ${COLOURS.accent}; text-decoration: underline dotted; cursor: pointer; white-space: nowrap; }
button.link:focus-visible { outline: 2px solid ${COLOURS.accent}; }
svg.icon { width: 12px; height: 12px; fill: currentColor; vertical-align: -1px; }

.bar { container-type: inline-size; display: flex; gap: 6px; align-items: center; padding: 5px 12px; background: var(--ground); border-top: 1px solid var(--line); }
.bar > * { flex: none; }
.bar .main { min-width: 80px; }
button.tuned { border-color: var(--tuned); color: var(--tuned); }
.bar .timeline { flex: 1 1 0; min-width: 44px; position: relative; height: 32px; }
.timeline svg { position: absolute; left: 8px; top: 0; width: calc(100% - 16px); height: 15px; overflow: visible; cursor: pointer; touch-action: none; }
.timeline rect { fill: none; pointer-events: none; }
.timeline path { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke; }
.timeline input { position: absolute; left: 0; bottom: 0; width: 100%; margin: 0; }
.key { display: grid; font-size: 9px; line-height: 10px; }
.clock { font-variant-numeric: tabular-nums; color: var(--dim); white-space: nowrap; }

.panel { width: min(380px, 60vw); height: 100%; overflow: hidden auto; background: var(--ground); border-left: 1px solid var(--line); overflow-wrap: anywhere; }
.panel > header { position: sticky; top: 0; z-index: 1; display: flex; gap: 6px; padding: 8px 12px; background: var(--ground); }
.panel > header select { flex: 1; }
.why { margin: 0; padding: 2px 12px 10px; font-size: 14px; min-height: 92px; }
.why strong { color: ${COLOURS.accent}; display: inline-block; }
.why ul { margin-top: 3px; padding-left: 16px; list-style: disc; }
.why strong::first-letter { text-transform: uppercase; }
.place, .unbroken { white-space: nowrap; }
.place { cursor: crosshair; }
.place:hover { text-decoration: underline; }
.stale { padding: 0 12px 8px; }
details { border-top: 1px solid var(--line); }
summary { padding: 6px 12px; font-weight: 600; cursor: pointer; }
details > div { padding: 0 12px 10px; display: grid; gap: 6px; grid-template-columns: minmax(0, 1fr); }
details details { border-top: 0; }
details details > summary { padding: 0 0 0 12px; font-weight: 400; color: ${COLOURS.accent}; }
details details > div { padding: 4px 0; }
h3 { margin: 0; font-size: 11px; letter-spacing: 0.05em; text-transform: uppercase; color: var(--dim); font-weight: 600; }
h3 button.link, h3 .dim { text-transform: none; letter-spacing: 0; font-weight: 400; }
p, ul, figure { margin: 0; padding: 0; list-style: none; }
li + li { margin-top: 3px; }
small, .dim { color: var(--dim); }
small { display: block; font-size: 11px; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
.truth h3 { color: ${COLOURS.truth}; }
.option { display: grid; grid-template-columns: minmax(0, 1fr) 70px; gap: 0 8px; align-items: center; }
.option small { grid-column: 1 / 3; }
.option meter { width: 70px; height: 12px; }
.won { color: ${COLOURS.accent}; font-weight: 600; }
.tree { font-size: 12px; }
.tree li { margin: 0; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.tree i { display: inline-block; width: 14px; font-style: normal; }
.tree .running { color: ${COLOURS.accent}; } .tree .failure { color: ${COLOURS.sighting}; } .tree .unasked { color: var(--dim); }
.tree em { font-style: normal; opacity: 0.7; }
.plot { width: 100%; height: 72px; background: #131c33; border-radius: 4px; display: block; }
.plot polyline { fill: none; stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.row { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; }
.row > select, .row > input[type="search"] { flex: 1 1 100px; width: 100px; }
label.row { flex: 1 1 260px; gap: 6px; }
.ends { display: flex; justify-content: space-between; }
.tuner > div > .row { gap: 6px; }
.dial { display: grid; grid-template-columns: minmax(110px, 3fr) minmax(0, 2fr) 64px 24px; gap: 0 6px; align-items: center; }
.dial b { font-weight: 400; }
.dial.tuned b { font-weight: 600; color: var(--tuned); }
.dial input[type="number"] { padding: 0 4px; min-height: 24px; appearance: textfield; }
.dial ::-webkit-inner-spin-button { display: none; }
.dial input[type="checkbox"] { justify-self: start; }
.dial select { grid-column: 2 / 4; }
.dial .undo { grid-column: 4; padding: 0; min-height: 24px; color: var(--tuned); }
.dial small { grid-column: 1 / -1; }
[role="alert"] { color: ${COLOURS.sighting}; }
fieldset { border: 0; margin: 0; padding: 0; min-width: 0; display: grid; gap: 4px; }
textarea { font: 12px ui-monospace, monospace; resize: vertical; }

@container (max-width: 860px) {
  .key { display: none; }
}
@container (max-width: 730px) {
  .clock, .bar .fine { display: none; }
}
@container (max-width: 480px) {
  .bar .wide { display: none; }
  .bar button { padding-inline: 6px; }
  .bar .main { min-width: 44px; }
  .bar .take-over { width: 46px; white-space: normal; line-height: 1.1; }
}
@media (pointer: coarse) {
  .bar { gap: 4px; padding: 1px 6px; }
  button:not(.link), select, summary, .row > label { min-width: 44px; min-height: 44px; align-content: center; }
  input[type="search"], .dial :is(input[type="number"], .undo) { min-height: 44px; }
  .bar .timeline { height: 44px; }
  .timeline input { height: 44px; }
  .timeline rect { pointer-events: all; }
  .dial { grid-template-columns: minmax(110px, 3fr) minmax(0, 2fr) 64px 44px; }
  .dial input[type="range"] { height: 44px; margin: 0; }
  .dial input[type="checkbox"] { width: 24px; height: 24px; margin: 10px 0; }
}
@media (max-width: 760px) {
  .controls { grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr); }
  .cover .panel-slot { grid-area: 2 / 1; }
  .cover .bar-slot { grid-area: 3 / 1; }
  .panel { width: auto; height: 42dvh; border-left: 0; }
  .why { min-height: 0; }
}

[data-outside="bar"] .bar-slot { position: absolute; grid-area: auto; top: 100%; width: 100%; opacity: 1; }
[data-outside="both"] { display: flex; flex-direction: column-reverse; justify-content: flex-end; container-type: inline-size; }
[data-outside="both"] .bar-slot { opacity: 1; }
[data-outside="both"] .panel-slot { opacity: 1; }
[data-outside="both"] .panel-slot:empty { display: none; }
[data-outside="both"] .panel { width: auto; height: 100%; border-left: 0; }
[data-outside="both"] .bar { flex-wrap: wrap; }
[data-outside="both"] .bar .timeline { order: 2; flex-basis: 100%; }
[data-outside="both"] .bar .clock { order: 1; display: block; }
[data-outside="both"] .bar :is(button, select).fine { display: block; }
@container (max-width: 320px) {
  .pair { grid-template-columns: 1fr; }
}
`;
