// Runs on the audio thread, and passes the microphone on as 16-bit samples.
const CHUNK_S = 0.032;

registerProcessor("capture", class extends AudioWorkletProcessor {
  chunk = new Int16Array(Math.round(sampleRate * CHUNK_S));
  filled = 0;
  isWanted = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.isWanted = false);
  }

  process([[samples = []]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.chunk.length) {
        this.port.postMessage(this.chunk.slice().buffer);
        this.filled = 0;
      }
    }
    return this.isWanted;
  }
});
