// Plays replies, which come as 16-bit samples.
const RATE_HZ = 16000;
const WAKING_MS = 1500;

let context = null;
let freeAt = 0;
const playing = new Set();

// It runs only once the page has been touched.
export function audioContext() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

export function play(bytes) {
  if (!bytes.byteLength) return;
  const samples = Float32Array.from(new Int16Array(bytes), (each) => each / 32768);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE_HZ });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audioContext(), { buffer });
  source.connect(context.destination);
  source.onended = () => playing.delete(source);
  playing.add(source);
  freeAt = Math.max(freeAt, context.currentTime);
  source.start(freeAt);
  freeAt += buffer.duration;
  // What cannot be played now must not be played hours later, at the first touch.
  setTimeout(() => context.state === "running" || hush(), WAKING_MS);
}

export function playBase64(sound) {
  hush();
  play(Uint8Array.from(atob(sound), (each) => each.charCodeAt(0)).buffer);
}

export function hush() {
  playing.forEach((source) => source.stop());
  playing.clear();
  freeAt = 0;
}
