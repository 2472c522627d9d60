// What the guards say. They hunt the monster and the horde, and not a thief.
import { type BarkLines, ENGLISH_BARKS } from "earshot";

export const LINES: BarkLines = {
  ...ENGLISH_BARKS,
  spotted: ["Contact! In {zone}!", "There it is!", "Open fire!"],
  lost: ["Where did it go?", "I've lost it near {zone}."],
  "give-up": ["It's gone. Back to your posts.", "Nothing. Stay sharp."],
  "check-noise:stomp": ["Something heavy, in {zone}.", "Did you hear that?"],
  "check-noise:vent": ["It's in the vents.", "Something in the ducts."],
  "found-evidence:body": ["We've lost one, in {zone}.", "Oh no. Body in {zone}."],
};
