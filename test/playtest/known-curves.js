import { createRandom, randomFloat } from "earshot";

const option = { default: 5, min: 0, max: 10, unit: "", about: "" };

/** A game that is won with the chance that `curve` gives for its settings. */
export const gameWith = (curve) => ({
  name: "curve",
  options: { x: option, y: option, count: { ...option, whole: true }, loud: { default: false, about: "" } },
  create: ({ seed, settings }) => ({ isWon: randomFloat(createRandom(seed)) < curve(settings) }),
  step() {},
  view: () => null,
  outcome: ({ isWon }) => (isWon ? "won" : "lost"),
  metrics: () => ({}),
  bots: { skilled: () => () => null },
});

export const CURVES = {
  logistic: ({ x }) => 1 / (1 + Math.exp(0.9 * (x - 6))),
  linear: ({ x }) => 0.05 + 0.09 * x,
  "steep, with a floor and a ceiling": ({ x }) => 0.15 + 0.75 / (1 + Math.exp(-4 * (x - 2.2))),
};

export default gameWith(CURVES.logistic);
