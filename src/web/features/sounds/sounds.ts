// Quiet sounds, made on the spot so that there is nothing to fetch.
import { position, session } from '../../core/current.ts';
import { settings } from '../../storage/settings.ts';

const WIN_CHIME_HZ = [523, 659, 784, 1047];

let context: AudioContext | undefined;

function fadingOut(audio: AudioContext, volume: number, at: number, seconds: number): GainNode {
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.0001, at + seconds);
  fade.connect(audio.destination);
  return fade;
}

/** A card on felt is a short puff of filtered noise. */
function puff(audio: AudioContext, frequency: number): void {
  const buffer = new AudioBuffer({ length: audio.sampleRate / 10, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency }))
    .connect(fadingOut(audio, 0.25, audio.currentTime, 0.09));
  noise.start();
}

function chime(audio: AudioContext): void {
  for (const [index, frequency] of WIN_CHIME_HZ.entries()) {
    const at = audio.currentTime + 0.3 + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(fadingOut(audio, 0.06, at, 1));
    tone.start(at);
    tone.stop(at + 1);
  }
}

export function playSounds(): void {
  let before = session.peek().record;
  position.subscribe(() => {
    const { record, won, moves } = session.peek();
    const hasMoved = record.id === before.id && record.played !== before.played;
    before = record;
    if (!hasMoved || !settings.peek().sounds) return;
    context ??= new AudioContext();
    void context.resume();
    puff(context, moves.at(-1) === 'd' ? 2600 : 1300);
    if (won) chime(context);
  });
}
