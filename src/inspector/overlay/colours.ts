export const COLOURS = {
  ink: "#e2e8f0",
  accent: "#5eead4",
  truth: "#f0abfc",
  noise: "#7dd3fc",
  sighting: "#fca5a5",
  state: "#fde68a",
  heat: "#fb923c",
  cone: "#fef3c7",
};

/** For lines in a plot, each with a dash of its own, so that colour is not all that tells them apart. */
export const SERIES = [
  { colour: COLOURS.accent, dash: "" },
  { colour: COLOURS.heat, dash: "6 3" },
  { colour: COLOURS.truth, dash: "2 3" },
  { colour: COLOURS.noise, dash: "9 3 2 3" },
  { colour: COLOURS.state, dash: "1 5" },
];
