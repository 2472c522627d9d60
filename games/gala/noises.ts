// The kinds of noise in the game.

/** How far each noise carries, in cells, and how much it alarms whoever hears it. */
export const NOISE_KINDS = { alarm: { range: 30, alarm: 1 } };
