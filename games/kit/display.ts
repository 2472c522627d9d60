// What a game gives the playground besides its rules: its words, its buttons and its picture.
import type { Point } from "earshot";
import type { Camera } from "./camera.js";
import type { Bindings, Controls } from "./controls.js";
import type { Screen } from "./screen.js";

export interface Display<World = unknown, Input = unknown, View = unknown> {
  /** One line. Here and in `help`, write a key as its code in braces, such as `{KeyW}`. */
  readonly goal: string;
  /** The other line: pairs of what to press and what it does. */
  readonly help: Readonly<Record<"keyboard" | "touch", readonly (readonly [string, string])[]>>;
  readonly bindings: Bindings;
  /** Whether a drag moves the map, and a wheel or a pinch zooms it. Otherwise a drag is a stick. */
  readonly pans?: boolean;
  /** Whether a wheel zooms, though a drag is a stick. */
  readonly zooms?: boolean;
  /** The game's options that can be chosen on screen, by name, the chief one first. */
  readonly offers?: Readonly<Record<string, Offer>>;
  /** What "see what they think" shows, and a CSS background that looks like it. */
  readonly legend: { readonly text: string; readonly swatch: string };
  /** Whether "see what they think" is off until the player asks for it, because it gives away what the game hides. */
  readonly hidesThoughts?: boolean;
  /** For one run. A scene holds only caches and its camera, so it can draw any moment of that run in any order. */
  createScene(view: View): Scene<World, Input, View>;
  /** For a game that is not seen from above: where a place in a trace is drawn, or null if it is not on show. */
  toStage?(world: World, place: Point): Point | null;
  /** Is shown the world on every frame and after a rewind, before the inspector, so it can listen to the NPCs too. */
  watch?(world: World): void;
  /** For a game with sound. */
  createSound?(audio: BaseAudioContext): Soundtrack<View>;
  /** The counters, by name. */
  tally(view: View): Readonly<Record<string, string>>;
  /** What the NPCs are doing, in a sentence that changes seldom enough to be read aloud. */
  status(view: View): string;
  /** Where a run is won or lost, as it is drawn. The verdict keeps clear of it. */
  focus?(view: View): Point;
  /** How a finished run ended. */
  verdict(world: World): Verdict;
}

export interface Verdict {
  readonly title: string;
  readonly detail: string;
}

export interface Offer {
  readonly label: string;
  /** For a number, the values to choose from. */
  readonly steps?: readonly number[];
  /** Whether it means nothing once the game is given a level. */
  readonly needsOwnMap?: boolean;
}

export interface Scene<World, Input, View> {
  /** Moves the camera. It is called on every frame, even while a bot plays or the game is over. */
  look?(controls: Controls, view: View, screen: Screen, dt: number): void;
  /** The player's input for one tick. */
  read(controls: Controls, view: View, screen: Screen): Input;
  /** As the display's `toStage`, for a scene that projects with a camera of its own. */
  toStage?(place: Point): Point;
  /** Where a place in a trace is on a map that the scene last drew beside the world, in CSS pixels. */
  toInset?(place: Point): Point | null;
  /** Returns the camera that the world was drawn with. */
  draw(screen: Screen, frame: Frame<World, View>): Camera;
}

export interface Soundtrack<View> {
  /** Sounds what has happened between the last frame's view and this one's. */
  play(before: View, view: View): void;
}

/** A moment between two ticks. */
export interface Frame<World, View> {
  readonly before: View;
  readonly view: View;
  /** From 0 at `before` to 1 at `view`. */
  readonly share: number;
  /** The world itself, only while "see what they think" is on. */
  readonly thoughts: World | null;
}
