import { type Level, parseLevel } from "earshot/levels";
import cottage from "./cottage.json" with { type: "json" };
import mansion from "./mansion.json" with { type: "json" };
import villa from "./villa.json" with { type: "json" };

/** The smallest first. */
export const HOUSES = {
  cottage: (): Level => parseLevel(cottage, { file: "cottage.json" }),
  villa: (): Level => parseLevel(villa, { file: "villa.json" }),
  mansion: (): Level => parseLevel(mansion, { file: "mansion.json" }),
};
