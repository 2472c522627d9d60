// The panel of options. What is chosen goes into the address, so a reload or a link gives the same game.
import type { Option, Options, Settings } from "earshot";
import type { Inspector } from "earshot/inspector";
import type { Display, Offer } from "../../games/kit/display.js";
import { shareKeyboard } from "../../src/inspector/hand-back.js";
import { labelOf } from "../../src/inspector/tuning-code.js";
import { create, element, setText } from "./page.js";
import { type Request, settingsIn } from "./request.js";

type Value = Settings<Options>[string];

export function offerSettings(
  { game, settings, level }: Request,
  { offers = {} }: Display,
  inspector: Inspector,
  onChange: (settings: Settings<Options>) => void,
): void {
  const offered = Object.entries(offers).filter(([, { needsOwnMap }]) => !(needsOwnMap && level));
  if (offered.length === 0) return;
  const [leading, { label }] = offered[0];
  const sumUp = (now: Settings<Options>): void =>
    setText("settings-summary", `${label}: ${spell(now[leading])} · Options`);
  const setInAddress = (): string => new URLSearchParams(location.search).getAll("set").join();
  let applied = setInAddress();
  // The painter adds entries to the history, so Back can reach other settings without loading the page.
  addEventListener("popstate", () => setInAddress() === applied || location.reload());

  // The inspector can tune some of the same options, and its value is then the one in force.
  const tunedAs = (name: string): string[] =>
    Object.keys(inspector.tuned).filter((tuned) => labelOf(tuned) === name);
  let chosen = settings;

  const rows = offered.map(([name, offer]) => {
    const control = controlFor(game.options[name], offer, settings[name]);
    const show = (): void => {
      const value = inspector.tuned[tunedAs(name)[0]] ?? chosen[name];
      if (control instanceof HTMLInputElement) control.checked = value === true;
      else control.value = String(value);
    };
    element("settings").addEventListener("toggle", show);
    control.addEventListener("change", () => {
      const value = control instanceof HTMLSelectElement ? control.value : control.checked;
      const query = new URLSearchParams(location.search);
      for (const old of query.getAll("set")) if (old.startsWith(`${name}=`)) query.delete("set", old);
      query.append("set", `${name}=${value}`);
      history.replaceState(null, "", `?${query}`);
      applied = setInAddress();
      chosen = settingsIn(query, game.options);
      sumUp(chosen);
      inspector.resetTuning(tunedAs(name));
      onChange(chosen);
    });
    return Object.assign(create("label", offer.label, control), { title: game.options[name].about });
  });
  element("settings").append(...rows);
  element("settings").hidden = false;
  shareKeyboard(element("settings"), element("screen"));
  for (const id of ["screen", "side"])
    element(id).addEventListener("pointerdown", () => element("settings").removeAttribute("open"));
  sumUp(settings);
}

function controlFor(
  option: Option,
  { steps = [] }: Offer,
  value: Value,
): HTMLSelectElement | HTMLInputElement {
  if (typeof value === "boolean") return Object.assign(create("input"), { type: "checkbox", checked: value });
  const values =
    "choices" in option ? option.choices : [...new Set([...steps, Number(value)])].sort((a, b) => a - b);
  const items = values.map((each) => Object.assign(create("option", spell(each)), { value: String(each) }));
  return Object.assign(create("select", ...items), { value: String(value) });
}

function spell(value: Value): string {
  return value.toLocaleString("en-GB");
}
