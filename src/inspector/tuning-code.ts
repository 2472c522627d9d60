// The values on show, as a JavaScript expression to paste into a game.
import { splitTunedName, type TunedValues, type Tuning } from "../core/tuning.js";

type Fields = Map<string, string[]>;

/**
 * Lists what differs from the declared defaults. It also lists the options in `tuned` that do not, since the game's own
 * code may give those another value.
 */
export function tuningAsCode(
  { options, fixed }: Tuning,
  values: TunedValues,
  tuned: readonly string[],
): string {
  const kinds: Fields = new Map(Object.keys(options).map((name) => [groupOf(name), []]));
  const agents: Fields = new Map();
  for (const [name, value] of Object.entries({ ...values, ...fixed })) {
    const { option, agent } = splitTunedName(name);
    const isListed =
      agent === null
        ? name in (fixed ?? {}) ||
          (name in options && (value !== options[name].default || tuned.includes(name)))
        : value !== values[option];
    if (!isListed) continue;
    const [fields, owner] = agent === null ? [kinds, groupOf(name)] : [agents, agent];
    fields.set(owner, [...(fields.get(owner) ?? []), `${keyOf(labelOf(option))}: ${JSON.stringify(value)}`]);
  }

  const ofGame = kinds.get("") ?? [];
  kinds.delete("");
  if (kinds.size === 0) return objectOf(ofGame);
  return [
    "{",
    ...blockOf("kinds", "For guardKind({ … }), createHorde and the like", kinds),
    ...blockOf("agents", "For each agent's description, by its id", agents),
    ...(ofGame.length > 0 ? ["  // The game's own options", `  game: ${objectOf(ofGame)},`] : []),
    "}",
  ].join("\n");
}

/** What comes before the last dot of an option's name, or "". */
export function groupOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf(".")));
}

export function labelOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

function blockOf(key: string, comment: string, owners: Fields): string[] {
  const lines = [...owners].map(([owner, fields]) => `    ${keyOf(owner)}: ${objectOf(fields)},`);
  return lines.length === 0 ? [] : [`  // ${comment}`, `  ${key}: {`, ...lines, "  },"];
}

function objectOf(fields: readonly string[]): string {
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

function keyOf(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}
