// What the guards say: the library's English, with lines for this game's own noises and for its own bark.
import { type BarkLines, ENGLISH_BARKS } from "earshot";

export const LINES: BarkLines = {
  ...ENGLISH_BARKS,
  "check-noise:pebble": ["Something fell. I'll check {zone}.", "What was that clatter? I'll look."],
  "check-noise:footstep": ["Footsteps? I'll check {zone}.", "Who's that creeping about?"],
  "check-noise:running": ["Who's that running in {zone}?", "Somebody's running. I'll look."],
  "check-noise:door": ["Was that a door? I'll check {zone}.", "Who's at that door?"],
  "check-noise:thud": ["What was that thump? I'll check {zone}.", "That sounded like a fall."],
  "all-clear:pebble": ["Nothing in {zone}.", "Must be rats.", "Just the wind."],
  "look-for-thrower:pebble": ["Somebody's throwing stones!", "Another stone. Who threw that?"],
  "ignore-noise:pebble": ["More stones. I'm staying put.", "I'm not falling for that again."],
  // A noise from far off is placed only roughly, so the guard asks.
  "alarm:glass": ["Breaking glass! Was that {zone}?", "That's the glass case!"],
  // A report comes from a camera, or from a guard who has come round.
  "alarm:report": ["Intruder reported in {zone}!", "We've got a thief. Move!"],
  "found-evidence:body": ["Guard down in {zone}!", "One of ours is out cold!"],
  "come-round": ["Ow! Somebody hit me!", "My head! I was jumped!"],
  spotted: ["Thief! In {zone}!", "Stop, thief!", "There! In {zone}!", "I see you!"],
};
