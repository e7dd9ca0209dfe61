import type { Tone } from '../../kit/sound';
import { settings } from '../device/settings.svelte';

const DEFAULT_GAIN = 0.3;
/** A sound that starts at full strength clicks. */
const ATTACK_SECONDS = 0.005;
const FADED = 0.02;

export type ChannelName = 'music' | 'effects';

let context: AudioContext | undefined;
let speakers: AudioNode | undefined;
let noise: AudioBuffer | undefined;

/** Call on every gesture: browsers start audio only then, and iOS stops it again after a call. */
export function wakeAudio(): void {
  if (!context) {
    context = new AudioContext();
    // Many effects at once would otherwise clip.
    speakers = context.createDynamicsCompressor();
    speakers.connect(context.destination);
  }
  if (context.state !== 'running') void context.resume();
}

export interface Output {
  speakers: AudioNode;
  loudness: number;
}

/** Where a channel's sound goes, or nothing if it would not be heard. */
export function outputOf(name: ChannelName): Output | undefined {
  const { volume, muted } = settings[name];
  if (!speakers || context?.state !== 'running' || muted || settings.muted || !(volume > 0))
    return undefined;
  return { speakers, loudness: volume };
}

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noise;
}

/** Schedules a tone, `at` a time on the audio clock. */
export function sound({ speakers, loudness }: Output, tone: Tone, at: number): void {
  const { context } = speakers;
  const start = at + (tone.delaySeconds ?? 0);
  const end = start + tone.seconds;
  const peak = (tone.gain ?? DEFAULT_GAIN) * loudness;

  const source =
    tone.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true })
      : new OscillatorNode(context, { type: tone.wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context, { type: 'bandpass' })) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(tone.hz, start);
  if (tone.toHz) pitched.frequency.exponentialRampToValueAtTime(tone.toHz, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(peak * FADED, end);
  pitched.connect(envelope).connect(speakers);
  source.start(start);
  source.stop(end);
}

export function playEffect(tones: readonly Tone[], channel: ChannelName = 'effects'): void {
  const output = outputOf(channel);
  if (output) for (const tone of tones) sound(output, tone, output.speakers.context.currentTime);
}

export const playBeep = (hz: number): void =>
  playEffect([{ wave: 'square', hz, seconds: 0.15, gain: 0.15 }]);
