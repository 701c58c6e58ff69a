// The microphone, joined to the server by a WebSocket.
import { token } from "./link.js";
import { audioContext, hush, play } from "./speaker.js";

let hasWorklet = false;

export class Voice {
  #isOver = false;
  #isFinishing = false;
  #isMuted = false;

  // `onEnd` is called once, with the name of the failure if there was one.
  constructor({ onEvent, onEnd, onSound }) {
    Object.assign(this, { onEvent, onEnd, onSound });
  }

  // `first` gives the order that opens the conversation.
  async start(query, first) {
    if (!isSecureContext) return this.close("insecure");
    const context = audioContext();
    try {
      // The server is tried first, so that the microphone is never blamed for it.
      await fetch("health");
      if (!hasWorklet) await context.audioWorklet.addModule("capture.js");
      hasWorklet = true;
    } catch {
      return this.close("lost");
    }
    if (this.#isOver) return;
    try {
      // As on the terminal, only the echo is removed: Hearout tells voices apart by their loudness.
      const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false, channelCount: 1 };
      this.microphone = await navigator.mediaDevices.getUserMedia({ audio });
      this.source = context.createMediaStreamSource(this.microphone);
    } catch {
      return this.close("no_microphone");
    }
    if (this.#isOver) return this.#release();
    this.microphone.getAudioTracks()[0].onended = () => this.close("no_microphone");
    this.#connect({ ...query, token, rate: context.sampleRate }, first);
    this.capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    this.capture.port.onmessage = ({ data }) => {
      this.onSound?.(new Int16Array(data));
      if (this.#isOpen && !this.#isFinishing) this.socket.send(data);
    };
    this.source.connect(this.capture);
  }

  #connect(query, first) {
    const address = new URL("api/talk", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.search = new URLSearchParams(query);
    this.socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    this.socket.onopen = () => this.order(first());
    this.socket.onclose = () => this.close("lost");
    this.socket.onmessage = ({ data }) => {
      if (this.#isOver) return;
      if (typeof data !== "string") return this.#isMuted || play(data);
      const event = JSON.parse(data);
      if (event.event === "interrupted") hush();
      if (event.event === "reply") this.#isMuted = false;
      this.onEvent(event);
      if (event.event === "ended" || event.event === "error") this.close();
    };
  }

  get #isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  order(fields) {
    if (this.#isOpen) this.socket.send(JSON.stringify(fields));
  }

  // Stops the reply that is being said, and not the next.
  cutShort() {
    this.#isMuted = true;
    hush();
  }

  // The microphone is shut at once, but whatever has been said still gets its reply.
  finish() {
    if (!this.#isOpen) return this.close();
    this.#isFinishing = true;
    this.#release();
    this.order({ end: true });
  }

  close(failure) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#release();
    this.socket?.close();
    this.onEnd(failure);
  }

  #release() {
    this.source?.disconnect();
    this.capture?.port.postMessage("stop");
    this.microphone?.getTracks().forEach((track) => track.stop());
  }
}
