import type { JSX, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Mark } from "../history/marks.js";
import { COLOURS } from "../overlay/colours.js";
import { shownTime, timeSpan } from "../session.js";
import { goTo, goToEvent, pause, ROUNDING } from "../transport.js";
import type { Props } from "./props.js";

/** Each kind of mark has a lane of its own, in this order from the top. */
const LANES: readonly (readonly [Mark["kind"], string])[] = [
  ["noise", "noises"],
  ["sighting", "sightings"],
  ["state", "changes of state"],
];
/** Marks that fall in one of this many columns are drawn as one. */
const COLUMNS = 2000;
/** In CSS pixels: how far from a mark a press may land, and how far it may move before it is a drag. */
const REACH = { mouse: 6, touch: 14 };

type Press = TargetedPointerEvent<SVGSVGElement>;

export function Timeline({ session, act }: Props): JSX.Element {
  const { from, to } = timeSpan(session);
  const { history, selected, isPanelOpen } = session;
  const time = shownTime(session);
  /** Where the pointer went down on the marks, or Infinity once it is dragging. */
  const pressedAt = useRef<number | null>(null);
  const marks = history.marks.filter(
    ({ agent, time }) => time >= from && (!isPanelOpen || selected === null || agent === selected),
  );
  const shareOf = (mark: Mark): number => (mark.time - from) / (to - from || 1);
  const pathOf = (kind: Mark["kind"], lane: number): string => {
    const columns = marks
      .filter((mark) => mark.kind === kind)
      .map((mark) => Math.round(shareOf(mark) * COLUMNS));
    return [...new Set(columns)].map((column) => `M${column} ${lane * 5}v4`).join("");
  };
  const scrub = (wanted: number): void => {
    pause(session);
    // The browser rounds the slider's end, which must still mean the present.
    goTo(session, to - wanted < ROUNDING ? to : wanted);
  };

  function markUnder(press: Press): Mark | undefined {
    const { left, top, width, height } = press.currentTarget.getBoundingClientRect();
    let [nearest, least]: [Mark | undefined, number] = [undefined, Infinity];
    for (const mark of marks) {
      const across = Math.abs(left + shareOf(mark) * width - press.clientX);
      const lane = LANES.findIndex(([kind]) => kind === mark.kind);
      const gap = Math.hypot(across, top + ((lane + 0.4) / LANES.length) * height - press.clientY);
      if (across <= reachOf(press) && gap < least) [nearest, least] = [mark, gap];
    }
    return nearest;
  }

  function scrubTo({ currentTarget, clientX }: Press): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    scrub(from + ((clientX - left) / width) * (to - from));
  }

  function onPointerDown(press: Press): void {
    const mark = markUnder(press);
    pressedAt.current = press.clientX;
    press.currentTarget.setPointerCapture(press.pointerId);
    act(() => (mark ? goToEvent(session, mark.time) : scrubTo(press)));
  }

  function onPointerMove(press: Press): void {
    if (pressedAt.current === null) press.currentTarget.parentElement!.title = captionOf(markUnder(press));
    else if (Math.abs(press.clientX - pressedAt.current) > reachOf(press)) {
      pressedAt.current = Infinity;
      act(() => scrubTo(press));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const now = session.viewed ?? time;
    const ahead = marks.map((mark) => (mark.time - now) * direction).filter((gap) => gap > ROUNDING);
    if (ahead.length > 0)
      act(() => goToEvent(session, now + direction * ahead.reduce((a, b) => Math.min(a, b))));
  }

  return (
    <>
      <div class="key" aria-hidden="true">
        {LANES.map(([kind, name]) => (
          <span style={{ color: COLOURS[kind] }}>{name}</span>
        ))}
      </div>
      <div class="timeline">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${time.toFixed(2)} seconds`}
          aria-keyshortcuts="Shift+ArrowLeft Shift+ArrowRight"
          min={from}
          max={to}
          step="any"
          value={session.viewed ?? time}
          onPointerDown={() => act(() => pause(session))}
          onInput={({ currentTarget }) => act(() => scrub(currentTarget.valueAsNumber))}
          onKeyDown={onKeyDown}
        />
        <svg
          viewBox={`0 0 ${COLUMNS} 15`}
          preserveAspectRatio="none"
          aria-hidden="true"
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={() => (pressedAt.current = null)}
        >
          {/* A finger cannot aim at a lane, so on a touch screen the whole height of the bar picks marks. */}
          <rect width={COLUMNS} height={44} />
          {LANES.map(([kind], lane) => (
            <path data-marks={kind} d={pathOf(kind, lane)} stroke={COLOURS[kind]} />
          ))}
        </svg>
      </div>
    </>
  );
}

function reachOf({ pointerType }: Press): number {
  return pointerType === "touch" ? REACH.touch : REACH.mouse;
}

function captionOf(mark: Mark | undefined): string {
  return mark ? `${mark.agent}: ${mark.state ?? mark.kind}, at ${mark.time.toFixed(2)} s` : "";
}
