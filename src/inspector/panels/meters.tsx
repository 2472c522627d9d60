import type { JSX } from "preact";
import { clamp } from "../../core/maths.js";
import { momentsBetween } from "../history/life.js";
import { type Moment, selfOf } from "../history/moment.js";
import { SERIES } from "../overlay/colours.js";
import { inWords } from "../wording.js";
import type { AgentProps } from "./props.js";

const SPAN_SECONDS = 30;

export function Meters({ session, moment }: AgentProps): JSX.Element {
  const names = Object.entries(selfOf(moment)?.values ?? {}).flatMap(([name, value]) =>
    typeof value === "number" ? [name] : [],
  );
  if (names.length === 0) return <p class="dim">It reports no meters.</p>;
  const from = moment.time - SPAN_SECONDS;
  const pasts = [session.history, session.replayed].map((history) => history?.lives.get(session.selected!));
  const [past] = pasts
    .map((life) => (life ? momentsBetween(life, from, moment.time) : []))
    .sort((a, b) => b.length - a.length);
  const levelOf = (sample: Moment, name: string): number =>
    clamp(Number(selfOf(sample)?.values?.[name]) || 0, 0, 1);

  return (
    <figure>
      <svg
        class="plot"
        viewBox={`0 -0.06 ${SPAN_SECONDS} 1.12`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The last ${SPAN_SECONDS} seconds of ${names.join(", ")}`}
      >
        {names.map((name, i) => (
          <polyline
            points={[...past, moment]
              .map((sample) => `${(sample.time - from).toFixed(2)},${(1 - levelOf(sample, name)).toFixed(3)}`)
              .join(" ")}
            {...strokeOf(i)}
          />
        ))}
      </svg>
      <small class="ends">
        <span>{SPAN_SECONDS} s before</span>
        <span>this moment</span>
      </small>
      <figcaption class="row">
        {names.map((name, i) => (
          <span>
            <svg width="22" height="8" aria-hidden="true">
              <path d="M0 4h22" stroke-width="2" {...strokeOf(i)} />
            </svg>{" "}
            {inWords(name)} {levelOf(moment, name).toFixed(2)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function strokeOf(index: number): { stroke: string; "stroke-dasharray": string } {
  const { colour, dash } = SERIES[index % SERIES.length];
  return { stroke: colour, "stroke-dasharray": dash };
}
