import type { Game } from "earshot/playtest";
import { hunt } from "./hunt/hunt.js";

export const games: readonly Game[] = [hunt as Game];
