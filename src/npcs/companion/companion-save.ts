import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { companionKind } from "./companion-kind.js";
import { asCompanion, type Companion } from "./companion.js";
import { checkDefinition, type CompanionDefinition } from "./definition.js";

const FORMAT = { name: "earshot-companion", version: 2 };

/** JSON text from which the companion continues bit for bit. Its grid is saved apart, by `saveGrid`. */
export function saveCompanion(companion: Companion): string {
  engineAtRest("Companion", companion, "saveCompanion");
  return saveWorldOfKind(FORMAT, companion);
}

/** If the definition's names have changed, the companion keeps what still fits, and plans afresh. */
export function restoreCompanion(grid: Grid, text: string, definition: CompanionDefinition): Companion {
  checkDefinition(definition);
  const kind = companionKind({ definition, opensDoors: false, closesDoors: false });
  return asCompanion(
    restoreWorldOfKind("Companion", FORMAT, grid, text, () => kind),
    definition,
  );
}
