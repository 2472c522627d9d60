// The usual heights on a 3D level, in metres above the feet.

export const EYE_HEIGHT = 1.6;
export const BODY_HEIGHT = 1.8;
/** How far the lines of sight that tell a secluded spot are followed. */
export const OUTLOOK = 12;
