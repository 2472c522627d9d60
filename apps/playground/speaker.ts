import type { Display, Soundtrack } from "../../games/kit/display.js";

export interface Speaker {
  /** Sounds whatever has happened since the last view that it was given. The past is silent. */
  play(view: unknown, isPast: boolean): void;
  /** Returns whether the sound is now on. */
  toggle(): boolean;
}

export function createSpeaker(display: Display): Speaker {
  let audio: AudioContext | undefined;
  let sound: Soundtrack<unknown> | undefined;
  let before: unknown;
  let isOn = true;

  // A browser allows sound only once the person has pressed something.
  const settle = (): void => {
    if (!display.createSound || !navigator.userActivation.hasBeenActive) return;
    audio ??= new AudioContext();
    sound ??= display.createSound(audio);
    void (isOn && !document.hidden ? audio.resume() : audio.suspend());
  };
  for (const type of ["keydown", "pointerup", "visibilitychange"]) addEventListener(type, settle);

  return {
    play(view, isPast) {
      if (isOn && !isPast && audio?.state === "running") sound?.play(before ?? view, view);
      before = isPast ? undefined : view;
    },
    toggle() {
      isOn = !isOn;
      settle();
      return isOn;
    },
  };
}
