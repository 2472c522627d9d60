import type { JSX } from "preact";
import type { Moment } from "../history/moment.js";
import { LAYERS } from "../overlay/overlay.js";
import type { Props } from "./props.js";

export function Overlays({
  session,
  act,
  moments,
}: Props & { readonly moments: ReadonlyMap<string, Moment> }): JSX.Element {
  const { hiddenLayers } = session;
  const reported = [...moments.values()].flatMap(({ reports }) =>
    reports.flatMap(({ notes }) => notes[0].layer ?? []),
  );
  return (
    <div class="row">
      {[...new Set([...LAYERS, ...reported])].map((layer) => (
        <label key={layer}>
          <input
            type="checkbox"
            checked={!hiddenLayers.has(layer)}
            onChange={() => act(() => hiddenLayers.delete(layer) || hiddenLayers.add(layer))}
          />{" "}
          {layer}
        </label>
      ))}
    </div>
  );
}
