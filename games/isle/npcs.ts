// The island's one NPC.
import { type AgentIn, type CompanionKind, companionKind, type World } from "earshot";
import { creature } from "./creature/creature.js";
import type { IsleSettings } from "./options.js";

type Kinds = { creature: CompanionKind };

export type Npcs = World<Kinds>;
export type Creature = AgentIn<Kinds>;

const SPEED = 2.8;

export function kindsFor({ sightRange }: IsleSettings): Kinds {
  return { creature: companionKind({ definition: creature, speed: SPEED, sightRange }) };
}
