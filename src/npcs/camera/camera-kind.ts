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

/**
 * What a camera in a world is doing: "record" from spotting somebody until it sends its report, and otherwise "watch".
 */
export type CameraState = "record" | "watch";

/** The settings of `cameraKind`: any of `SECURITY_CAMERA_OPTIONS` and `WORLD_OPTIONS`, and `KindSettings`. */
export interface CameraSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<SecurityCameraOptions & WorldOptions> {}

/** The definition of a security camera that `cameraKind` returns, for the `kinds` of `createWorld`. */
export type CameraKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: AgentEvent | EventOf<"reported", "target" | "position"> | OwnEvent<Event>;
  shown: { footage: Footage | null };
  options: SecurityCameraOptions;
  /** `aim` is the middle of the camera's sweep, in radians. You can give `facing` instead. */
  spec: { aim?: number };
}>;

interface Memory {
  /** What it has seen, and has yet to report. */
  footage: (Footage & { readonly faction: string }) | null;
}

type Context = AgentContext<unknown, Memory, SecurityCameraOptions>;

/**
 * Defines a kind of security camera for `createWorld`. The camera sweeps a cone of vision, and watches for the factions
 * that its own faction hunts, fears or reports.
 *
 * When its awareness is full, the camera records `footage`. After `reportSeconds` it emits `reported`, and sends a
 * report to every faction that trusts its own. `suspendAgent` switches a camera off, which loses its footage.
 */
export function cameraKind<Data = unknown>(
  settings?: CameraSettings<Data> & { readonly tree?: undefined },
): CameraKind<Data, CameraState>;
/**
 * Defines a kind of security camera that runs your own behaviour `tree`, for `createWorld`. List the event types that
 * your tree emits in `events`, so that the compiler knows them.
 */
export function cameraKind<Data = unknown, const Event extends string = never>(
  settings: CameraSettings<Data, Event>,
): CameraKind<Data, string, NoInfer<Event>>;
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
