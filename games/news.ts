/** What has just happened, which a game keeps for some `seconds` so that any moment can be drawn from its state alone. */
export function withNews<News extends { readonly time: number }>(
  kept: readonly News[],
  latest: News,
  seconds: number,
): News[] {
  return [...kept.filter(({ time }) => latest.time - time < seconds), latest];
}
