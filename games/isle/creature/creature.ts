// The whole of the creature's mind. Nothing here says in what order to do things: plans come of what each action needs.
import { defineCompanion, type Mind, spotAwayFrom } from "earshot";
import {
  fearGrowth,
  gapTo,
  hasProtector,
  isFriend,
  isInDanger,
  isSetOn,
  isTame,
  menaceOf,
  SHELTER,
  urge,
} from "./feelings.js";

const RANK = { escape: 3, danger: 2, attention: 1, company: -1 };
/** In cells: how near a stranger may come, and how far a friend may go. */
const SPACE = { shy: 2.2, lonely: 4 };
/** Above this tiredness it cannot run. */
const SPENT = 0.95;

const canRun = (mind: Mind): boolean => menaceOf(mind) !== undefined && mind.needs.tiredness < SPENT;

export const creature = defineCompanion({
  needs: {
    hunger: { start: 0.55, growth: 1 / 65 },
    tiredness: { start: 0.1, growth: 1 / 130 },
    fear: { growth: fearGrowth },
    curiosity: { start: 0.5, growth: 1 / 70 },
    trust: {},
  },
  actions: {
    eat: { requires: { fruit: true }, effects: { fruit: false }, changes: { hunger: -0.7 }, seconds: 1.5 },
    run: {
      place: (mind) => spotAwayFrom(mind, menaceOf(mind)),
      pace: 1.2,
      seconds: 0,
      changes: { tiredness: 0.04 },
    },
    cower: { seconds: 0.8 },
  },
  goals: {
    "Run away": {
      does: "run",
      rank: RANK.escape,
      score: (mind) => Number(isSetOn(mind, "Run away") || (canRun(mind) && !hasProtector(mind))),
    },
    // It needs nothing, so danger always has a plan, and no lower rank ever gets a turn.
    Cower: { does: "cower", rank: RANK.danger, score: (mind) => Number(isInDanger(mind)) },
    "Find food": { does: "eat", score: ({ needs }) => 4 * urge(needs.hunger, 0.4) },
    "Take a nap": { does: "sleep", score: ({ needs }) => 5 * urge(needs.tiredness, 0.5) },
  },
  kinds: {
    tree: {
      actions: {
        "shake tree": {
          requires: { "it.ripe": true },
          effects: { "it.ripe": false },
          yields: "fruit",
          seconds: 1,
        },
      },
    },
    fruit: {
      actions: {
        "pick up": {
          requires: { fruit: false },
          effects: { fruit: true },
          reach: 0.7,
          seconds: 0.4,
          committed: true,
        },
      },
    },
    nest: { actions: { sleep: { changes: { tiredness: -1 }, reach: 0.7, seconds: 4 } } },
    pond: {
      actions: {
        "fetch water": { requires: { water: false }, effects: { water: true }, reach: 1.7, seconds: 1 },
      },
    },
    grove: {
      actions: {
        "water grove": {
          requires: { water: true, "it.cleared": true },
          effects: { water: false },
          seconds: 1,
        },
      },
      goals: {
        "Heal a grove": {
          does: "water grove",
          score: (mind, it) => (isFriend(mind) && !it.facts.green ? 2 * mind.needs.trust : 0),
        },
      },
    },
    shell: {
      actions: { sniff: { changes: { curiosity: -0.8 }, reach: 0.9, seconds: 1.5 } },
      goals: {
        "Sniff a shell": {
          does: "sniff",
          score: ({ needs }, it) => (it.facts.sniffed ? 0 : 0.5 * urge(needs.curiosity, 0.35)),
        },
      },
    },
    berry: {
      actions: {
        nibble: { changes: { hunger: -0.15, trust: 0.15 }, reach: 0.7, seconds: 0.8, committed: true },
      },
      goals: { "Try a berry": { does: "nibble", rank: RANK.attention, score: 5 } },
    },
    you: {
      forgetSeconds: 3,
      actions: {
        "run to you": { pace: 1.3, seconds: 0 },
        "go to you": { reach: 1.6, seconds: 0 },
        "back away": { place: spotAwayFrom, seconds: 0.3 },
      },
      goals: {
        "Hide by you": {
          does: "run to you",
          rank: RANK.escape,
          score: (mind, you) =>
            Number(
              isSetOn(mind, "Hide by you")
                ? isInDanger(mind)
                : canRun(mind) && hasProtector(mind) && gapTo(mind, you) >= SHELTER,
            ),
        },
        "Answer you": {
          does: "go to you",
          rank: RANK.attention,
          score: (mind, you) => Number(isTame(mind) && you.facts.calling),
        },
        "Keep away": {
          does: "back away",
          rank: RANK.attention,
          score: (mind, you) =>
            Number(!isTame(mind) && (gapTo(mind, you) < SPACE.shy || isSetOn(mind, "Keep away"))) / 10,
        },
        "Follow you": {
          does: "go to you",
          rank: RANK.company,
          score: (mind, you) =>
            Number(isFriend(mind) && (gapTo(mind, you) > SPACE.lonely || isSetOn(mind, "Follow you"))),
        },
      },
    },
    // Brief, or it would go on running from one that it has seen banished.
    shade: { forgetSeconds: 0.2 },
  },
});
