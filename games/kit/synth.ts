// Sound effects from oscillators and filtered noise, so that a game needs no audio files.

/** One note that swells and dies away. Times are in seconds. */
export interface Tone {
  /** "noise" is a hiss, filtered round the pitch. */
  readonly wave: OscillatorType | "noise";
  /** In hertz, at its start and at its end. */
  readonly pitch: readonly [from: number, to: number];
  readonly seconds: number;
  /** From 0 to 1. */
  readonly volume: number;
  readonly delay?: number;
  readonly attack?: number;
}

/** `pan` is from −1, on the left, to 1. */
export type Synth = (tones: readonly Tone[], volume?: number, pan?: number) => void;

/** An exponential ramp cannot reach zero. */
const SILENCE = 1e-4;
/** Any more sudden, and a note begins with a click. */
const SHARP_ATTACK = 0.005;

export function createSynth(audio: BaseAudioContext): Synth {
  const hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
    0,
  );
  const limiter = new DynamicsCompressorNode(audio);
  limiter.connect(audio.destination);

  function voiceOf(wave: Tone["wave"]): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(audio, { type: wave });
      return [oscillator, oscillator];
    }
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    const filter = new BiquadFilterNode(audio, { type: "bandpass" });
    source.connect(filter);
    return [source, filter];
  }

  return (tones, loudness = 1, pan = 0) => {
    for (const { wave, pitch, seconds, volume, delay = 0, attack = SHARP_ATTACK } of tones) {
      const start = audio.currentTime + delay;
      const [source, voice] = voiceOf(wave);
      voice.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], start + seconds);
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(Math.max(SILENCE, volume * loudness), start + attack)
        .exponentialRampToValueAtTime(SILENCE, start + seconds);
      voice.connect(envelope).connect(new StereoPannerNode(audio, { pan })).connect(limiter);
      source.start(start);
      source.stop(start + seconds);
    }
  };
}
