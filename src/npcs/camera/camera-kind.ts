// A camera has a guard's sight and awareness, and no body. All that it can do is report to its allies.
import { checkNumber } from "../../core/checks.js";
import { placeName } from "../../core/trace.js";
import { action } from "../../decide/action.js";
import {
  type AgentContext,
  type AgentEvent,
  defineKind,
  emit,
  type EventOf,
  explainQuarry,
  type Kind,
  type KindSettings,
  type OwnEvent,
  sendReport,
  type WorldOptions,
} from "../../world/index.js";
import {
  type Footage,
  SECURITY_CAMERA_OPTIONS,
  type SecurityCameraOptions,
  sweptFacing,
  takeFootage,
} from "./security-camera.js";

/** "record" lasts from spotting somebody until the report has gone. */
export type CameraState = "record" | "watch";

export interface CameraSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<SecurityCameraOptions & WorldOptions> {}

export type CameraKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: AgentEvent | EventOf<"reported", "target" | "position"> | OwnEvent<Event>;
  shown: { footage: Footage | null };
  options: SecurityCameraOptions;
  /** The middle of its sweep. `facing` does as well. */
  spec: { aim?: number };
}>;

interface Memory {
  /** What it has seen, and has yet to report. */
  footage: (Footage & { readonly faction: string }) | null;
}

type Context = AgentContext<unknown, Memory, SecurityCameraOptions>;

/** Sweeps its cone, and reports those whom its faction hunts, fears or reports to every faction that trusts it. */
export function cameraKind<Data = unknown>(
  settings?: CameraSettings<Data> & { readonly tree?: undefined },
): CameraKind<Data, CameraState>;
export function cameraKind<Data = unknown, const Event extends string = never>(
  settings: CameraSettings<Data, Event>,
): CameraKind<Data, string, Event>;
export function cameraKind(settings: object = {}): Kind {
  return defineKind<unknown, Memory, typeof SECURITY_CAMERA_OPTIONS, never, CameraState, object>(
    {
      name: "camera",
      standIn: () => cameraKind(),
      parts: ["sight", "awareness"],
      options: SECURITY_CAMERA_OPTIONS,
      fields: ["aim"],
      facing: (_random, { aim = 0 }) => (checkNumber("aim", aim as number), aim as number),
      memory: () => ({ footage: null }),
      shapes: {
        memory: { "footage?": { target: "id", faction: "text", position: "point", time: "number" } },
        canResume: ({ footage }, heeded) => !footage || heeded.includes(footage.faction),
      },
      tree: action<Context>("sweep", (context) => (sweep(context), "running")),
      states: ["record", "watch"],
      stateOf: ({ agent }) => (agent.memory.footage ? "record" : "watch"),
      show: ({ agent }) => ({ footage: agent.memory.footage }),
      explain,
      stop: ({ agent }) => void (agent.memory.footage = null),
      forget({ agent: { memory } }, target) {
        if (memory.footage?.target === target) memory.footage = null;
        return false;
      },
    },
    settings,
  );
}

function explain(context: Context): void {
  const { agent, trace, time } = context;
  if (!agent.memory.footage) {
    const hasJustReported = agent.contacts.some(
      ({ stage, seenAt }) => stage === "spotted" && seenAt === time,
    );
    const says = hasJustReported ? "it has just sent a report" : explainQuarry(context);
    return trace!({ stage: "weighed", part: "footage", label: "record", says, lasts: 0 });
  }
  const { target: label, position: at } = agent.memory.footage;
  const says = `is about to report ${label} at ${placeName(at)}`;
  trace!({
    stage: "believed",
    part: "footage",
    label,
    says,
    lasts: 0,
    draw: { shape: "point", at },
    layer: "belief",
  });
}

function sweep(context: Context): void {
  const { agent, time } = context;
  const { memory, options, post, contacts } = agent;
  context.gaze = sweptFacing(post.facing, options, time);
  const seen = contacts.find(({ stage, seenAt }) => stage === "spotted" && seenAt === time);
  if (seen) memory.footage ??= { target: seen.target, faction: seen.faction, position: seen.position, time };
  const footage = takeFootage(memory, options, time);
  if (!footage) return;
  const { target, position, faction: about } = footage;
  sendReport(context, { target, position, about, age: time - footage.time, confidence: options.confidence });
  emit(context, "reported", { target, position });
}
