import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { CHEATING, LAST_NOISE, LAST_TRUE_NOISE, LEAST_RECENT, RANDOM_WALK } from "./baselines.js";
import { type Contender, createScene, type Scene } from "./episode.js";
import {
  type Accuracy,
  HUNT_SECONDS,
  type Hunts,
  measureAccuracy,
  measureHunts,
  WATCH_SECONDS,
} from "./measure.js";
import { ERRAND_RUNNER, type Manner, MOTIONLESS, ROAMER } from "./players.js";
import { stalker } from "./stalker.js";

const TARGET = { rightRoom: 0.63, logLoss: 1.05, calibrationError: 0.06, ofCheater: 1.6, ofLastNoise: 0.85 };
const WATCHES_PER_HUNT = 60 / 800;

/** Left to itself, a stalker that is sure of the room waits outside it, which is no way to end a hunt. */
const NEVER_STALKS = { stalkAt: 2 };
/** A gait that is forgotten within 5 ms tells nothing, which leaves one state for each room. */
const FORGETS_GAITS = { gaitRate: 200 };
const SEARCHING = stalker(NEVER_STALKS);
const STALKING = stalker();

interface Result {
  readonly accuracy: Accuracy | null;
  readonly hunts: Hunts;
}

/** Prints how well each way of searching knows and finds the player, and says whether the targets are met. */
export function benchTracker({ count = 800, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  const watches = Math.ceil(count * WATCHES_PER_HUNT);
  const scenesOf = (manner: Manner): Scene[] =>
    Array.from({ length: count }, (_, i) => createScene(seed + i, manner));
  const measure = (scenes: readonly Scene[], watcher: Contender, hunter = watcher): Result => ({
    accuracy: measureAccuracy(scenes.slice(0, watches), watcher),
    hunts: measureHunts(scenes, hunter),
  });
  console.log(
    `Accuracy over ${watches} houses of ${WATCH_SECONDS} s, and ${count} paired hunts of up to ${HUNT_SECONDS} s, from seed ${seed}.`,
  );

  const roamers = scenesOf(ROAMER);
  const earshot = measure(roamers, STALKING, SEARCHING);
  const [lastNoise, cheating] = [LAST_NOISE, CHEATING].map((baseline) => measure(roamers, baseline));
  console.log("Earshot stalks while accuracy is measured, and only searches in hunts.");
  print("A player who roams", {
    "Random walk": measure(roamers, RANDOM_WALK),
    "Visit the least recent room": measure(roamers, LEAST_RECENT),
    "Go to the last noise, told its origin": lastNoise,
    "The same, also told which are false": measure(roamers, LAST_TRUE_NOISE),
    "One state per room": measure(
      roamers,
      stalker(FORGETS_GAITS),
      stalker({ ...NEVER_STALKS, ...FORGETS_GAITS }),
    ),
    Earshot: earshot,
    "Earshot, the other way round": measure(roamers, SEARCHING, STALKING),
    Cheating: cheating,
  });

  const runners = scenesOf(ERRAND_RUNNER);
  print("A player who runs errands, which the player model does not describe", {
    "Go to the last noise, told its origin": measure(runners, LAST_NOISE),
    Earshot: measure(runners, STALKING, SEARCHING),
    Cheating: measure(runners, CHEATING),
  });

  const statues = scenesOf(MOTIONLESS);
  const hunt = (hunter: Contender): Result => ({ accuracy: null, hunts: measureHunts(statues, hunter) });
  const motionless = hunt(SEARCHING);
  print("A motionless player", {
    "Visit the least recent room": hunt(LEAST_RECENT),
    "Go to the last noise, told its origin": hunt(LAST_NOISE),
    Earshot: motionless,
    Cheating: hunt(CHEATING),
  });

  const { rightRoom, logLoss, calibrationError } = earshot.accuracy!;
  const against = ({ hunts }: Result): number => earshot.hunts.meanSeconds / hunts.meanSeconds;
  return announce([
    [`Right room at least ${100 * TARGET.rightRoom}% of the time`, rightRoom >= TARGET.rightRoom],
    [`Log-loss at most ${TARGET.logLoss}`, logLoss <= TARGET.logLoss],
    [`Calibration error at most ${TARGET.calibrationError}`, calibrationError <= TARGET.calibrationError],
    [
      `Time to find at most ${TARGET.ofCheater} × the cheater's: ${against(cheating).toFixed(3)}`,
      against(cheating) <= TARGET.ofCheater,
    ],
    [
      `Time to find at most ${TARGET.ofLastNoise} × the last noise's: ${against(lastNoise).toFixed(3)}`,
      against(lastNoise) <= TARGET.ofLastNoise,
    ],
    ["No timeouts against a motionless player", motionless.hunts.timeouts === 0],
  ]);
}

function print(title: string, results: Record<string, Result>): void {
  const row = ({ accuracy, hunts }: Result) => ({
    ...(accuracy && {
      "Right room, %": roundTo(100 * accuracy.rightRoom, 1),
      "Log-loss": roundTo(accuracy.logLoss, 2),
      "Calibration error": roundTo(accuracy.calibrationError, 3),
    }),
    "Time to find, s": roundTo(hunts.meanSeconds, 2),
    "Standard error": roundTo(hunts.standardError, 2),
    Timeouts: hunts.timeouts,
  });
  console.log(title);
  console.table(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, row(result)])));
}
