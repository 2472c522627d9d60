// Turns option declarations into Markdown, for the reference and for the games' pages.

const spell = (number) => String(Number.isInteger(number) ? number : Number(number.toPrecision(5)));
const escaped = (text) => text.replace(/[\\|*_<[@{]/g, "\\$&");

function factsOf(option) {
  if ("choices" in option) return { usual: option.default, range: option.choices.join(", "), unit: "" };
  if (!("min" in option)) return { usual: option.default, range: "true or false", unit: "" };
  const range = `${spell(option.min)} to ${spell(option.max)}${option.whole ? ", whole" : ""}`;
  return { usual: spell(option.default), range, unit: option.unit };
}

/** The lines of a table with a row for each option. */
export function optionTable(declared) {
  const head = ["Option", "Default", "Range", "Unit", "Description"];
  const rows = Object.entries(declared).map(([name, option]) => {
    const { usual, range, unit } = factsOf(option);
    return [`\`${name}\``, usual, range, unit, escaped(option.about)];
  });
  return [head, head.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
}

/** What one row says, as sentences. */
export function optionInWords(option) {
  const { usual, range, unit } = factsOf(option);
  return `${escaped(option.about)} Default: ${usual}${unit && ` ${unit}`}. Range: ${range}.`;
}
