// The microphone and the speaker, joined to the server by a WebSocket.
const REPLY_RATE_HZ = 16000;

function sourceOf(context, bytes) {
  const samples = Float32Array.from(new Int16Array(bytes), (each) => each / 32768);
  const buffer = context.createBuffer(1, samples.length, REPLY_RATE_HZ);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  return source;
}

// Plays one reply with the microphone off. A browser allows that once the page has been touched.
export function speak(bytes) {
  const context = new AudioContext();
  const source = sourceOf(context, bytes);
  source.start();
  setTimeout(() => context.close(), 1000 * (source.buffer.duration + 2));
}

export class Voice {
  #playing = new Set();
  #freeAt = 0;

  // `onEnd` is called once, with the reason if it was not asked for.
  constructor(onEvent, onEnd) {
    Object.assign(this, { onEvent, onEnd });
  }

  async start(query, first) {
    const audio = { echoCancellation: true, channelCount: 1 };
    this.microphone = await navigator.mediaDevices.getUserMedia({ audio });
    this.microphone.getAudioTracks()[0].onended = () => this.stop("no_microphone");
    this.context = new AudioContext();
    await this.context.audioWorklet.addModule("capture.js");
    if (this.isOver) return this.#release();

    const address = new URL("api/talk", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.search = new URLSearchParams({ ...query, rate: this.context.sampleRate });
    this.socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    this.socket.onopen = () => this.order(first);
    this.socket.onclose = () => this.stop("lost");
    this.socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return this.#play(data);
      const event = JSON.parse(data);
      if (event.event === "interrupted") this.#hush();
      this.onEvent(event);
    };
    const capture = new AudioWorkletNode(this.context, "capture", { numberOfOutputs: 0 });
    capture.port.onmessage = ({ data }) => this.isOpen && this.socket.send(data);
    this.context.createMediaStreamSource(this.microphone).connect(capture);
  }

  get isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  order(fields) {
    if (this.isOpen) this.socket.send(JSON.stringify(fields));
  }

  stop(reason) {
    if (this.isOver) return;
    this.isOver = true;
    this.#release();
    this.onEnd(reason);
  }

  #release() {
    this.socket?.close();
    this.microphone?.getTracks().forEach((track) => track.stop());
    if (this.context?.state !== "closed") this.context?.close();
  }

  #play(bytes) {
    if (this.isOver || !bytes.byteLength) return;
    const source = sourceOf(this.context, bytes);
    source.onended = () => this.#playing.delete(source);
    this.#playing.add(source);
    this.#freeAt = Math.max(this.#freeAt, this.context.currentTime);
    source.start(this.#freeAt);
    this.#freeAt += source.buffer.duration;
  }

  #hush() {
    this.#playing.forEach((source) => source.stop());
    this.#freeAt = 0;
  }
}
