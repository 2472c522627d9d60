/** Settings that end a game's runs after about this many seconds, or as soon as it allows. */
export function briefly({ options }, seconds) {
  const limit = (name) => ({ [name]: Math.max(options[name].min, seconds) });
  return "timeLimit" in options ? limit("timeLimit") : { ...limit("lanternSeconds"), lives: 1 };
}
