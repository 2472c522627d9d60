import { css, mix, PALETTE } from "../../../../games/kit/palette.js";
import { html } from "./html.js";

const { night, shadow, floor, wall, lamplit, steel, text, player } = PALETTE;

export const STYLE = html`<style>
  :root {
    --night: ${css(night)};
    --panel: ${css(mix(night, floor, 0.5))};
    --line: ${css(mix(floor, wall, 0.5))};
    --text: ${css(text)};
    --quiet: ${css(steel)};
    --accent: ${css(player)};
    color-scheme: dark;
  }
  * {
    box-sizing: border-box;
  }
  body {
    max-width: 1200px;
    margin: 0 auto;
    padding: 24px 20px 48px;
    background: var(--night);
    color: var(--text);
    font:
      15px/1.5 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0;
    font-size: 26px;
  }
  h2 {
    margin: 32px 0 10px;
    font-size: 17px;
  }
  h3 {
    margin: 18px 0 8px;
    font-size: 15px;
  }
  p {
    margin: 8px 0;
  }
  b {
    margin-right: 6px;
    color: var(--text);
  }
  .quiet,
  figcaption,
  th {
    color: var(--quiet);
  }
  .table {
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 5px 28px 5px 0;
    border-bottom: 1px solid var(--line);
    font-weight: normal;
    text-align: left;
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 0 64px;
  }
  .charts,
  .maps {
    display: grid;
    gap: 12px;
  }
  .charts {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
  }
  .charts:has(> :only-child) {
    grid-template-columns: minmax(0, 574px);
  }
  .maps {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 460px), 1fr));
  }
  figure,
  li {
    margin: 0;
    padding: 12px;
    border-radius: 8px;
    background: var(--panel);
  }
  figure svg {
    display: block;
    width: 100%;
    max-height: 640px;
    margin-top: 8px;
  }
  ul {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  code {
    display: block;
    margin-top: 4px;
    color: var(--accent);
    font-size: 13px;
    white-space: pre-wrap;
    user-select: all;
  }
  text {
    fill: var(--quiet);
    font-size: 11px;
  }
  .rule {
    stroke: var(--line);
  }
  .wanted {
    stroke: var(--accent);
    stroke-width: 0.6;
    stroke-dasharray: 3 4;
  }
  .tried {
    fill: var(--quiet);
    opacity: 0.4;
  }
  .fit {
    fill: none;
    stroke: var(--text);
    stroke-linejoin: round;
  }
  .warning {
    max-width: 760px;
    padding-left: 12px;
    border-left: 3px solid ${css(lamplit)};
  }
  .trend,
  .interval {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .trend {
    opacity: 0.4;
  }
  .rate,
  .hatch {
    fill: var(--accent);
  }
  .definitions {
    position: absolute;
    width: 0;
    height: 0;
  }
  .wall {
    fill: ${css(wall)};
  }
  .floor {
    fill: ${css(shadow)};
  }
  .low {
    fill: ${css(mix(floor, wall, 0.25))};
  }
  .thin {
    stroke: var(--quiet);
    stroke-width: 0.2;
  }
  .thin-wall {
    stroke-linecap: square;
  }
  .thin-window {
    stroke: ${css(PALETTE.sound)};
    stroke-width: 0.08;
  }
  .thin-fence {
    stroke-dasharray: 0.2 0.3;
  }
  .door {
    fill: ${css(lamplit)};
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 20px;
    color: var(--quiet);
  }
  .legend svg {
    width: 16px;
    margin-right: 5px;
    vertical-align: -3px;
  }
  .mark {
    fill: currentColor;
    stroke-width: 0.3;
    color: var(--quiet);
  }
  .labels text,
  .count {
    font-size: inherit;
    text-anchor: middle;
    dominant-baseline: central;
    pointer-events: none;
  }
  .labels text {
    fill: currentColor;
    stroke: var(--night);
    stroke-width: 0.25em;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .labels {
    color: var(--quiet);
  }
  .count {
    fill: var(--night);
    font-weight: bold;
  }
  .room {
    color: var(--text);
  }
  .is-start {
    color: var(--accent);
  }
  .is-exit {
    color: ${css(PALETTE.exit)};
  }
  .is-loot {
    color: ${css(PALETTE.loot)};
  }
  .is-door {
    color: ${css(PALETTE.wood)};
  }
  .mark.is-door,
  .mark.is-other {
    fill: none;
    stroke: currentColor;
  }
  .seldom {
    fill: var(--accent);
    opacity: 0.16;
    pointer-events: none;
  }
  .unseen {
    fill: url(#hatch);
    pointer-events: none;
  }
  .maps circle {
    opacity: 0.9;
  }
</style>`;
