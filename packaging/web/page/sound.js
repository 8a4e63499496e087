// Sound through Web Audio, which goes on smoothly however long a frame takes.

import { download, unpack } from "./downloads.js";

/** Undo what pack.py does: the low bytes of each step between samples come first, then the high. */
function wave(packed) {
  const samples = new Uint16Array(packed.length / 2);
  for (let at = 0, sample = 0; at < samples.length; at++) {
    samples[at] = sample = (sample + packed[at] + 256 * packed[samples.length + at]) & 0xffff;
  }
  return samples.buffer;
}

export class Sound {
  #files = null;
  #buffers = new Map();
  #context = null;
  #wasHidden = false;
  #voices = [];
  #music = { names: "", layers: [] };
  #wanted = [];

  constructor() {
    // A browser allows sound only once the player has done something.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#open(), true);
    document.addEventListener("visibilitychange", () => {
      this.#wasHidden = true;
      if (document.hidden) this.#context?.suspend();
      else this.#context?.resume();
    });
    addEventListener("fault", () => this.#context?.suspend());
  }

  get state() {
    return this.#context?.state ?? "closed";
  }

  get playing() {
    return this.#music.names;
  }

  /** The game is playable without its sounds, so a failed download is only tried again later. */
  async load() {
    try {
      this.#files = await unpack(await download("sounds.pack"));
      await this.#decode();
    } catch {
      addEventListener("online", () => this.load(), { once: true });
    }
  }

  #open() {
    // After an app switch on iOS, a context can stay silent whatever it says. A new one does not.
    if ((!this.#context || this.#wasHidden) && window.AudioContext) {
      this.#wasHidden = false;
      this.#context?.close();
      this.#context = new AudioContext();
      this.#voices = [];
      this.#music = { names: "", layers: [] };
      this.#updateMusic();
      this.#decode();
    }
    if (this.state !== "running") this.#context?.resume();
  }

  async #decode() {
    if (!this.#context || !this.#files) return;
    const files = this.#files;
    this.#files = null;
    for (const [name, bytes] of files) {
      const buffer = await this.#context.decodeAudioData(wave(bytes));
      this.#buffers.set(name.replace(".wav", ""), buffer);
    }
    this.#updateMusic();
  }

  #start(name, volume, loop) {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffers.get(name), loop });
    const gain = new GainNode(this.#context, { gain: volume });
    source.connect(gain).connect(this.#context.destination);
    source.start();
    return { source, gain };
  }

  /** Play an effect. With more than `most` at once, the oldest stops. */
  play(name, volume, most) {
    if (!this.#buffers.has(name)) return;
    const { source } = this.#start(name, volume, false);
    source.onended = () => (this.#voices = this.#voices.filter((each) => each !== source));
    this.#voices.push(source);
    if (this.#voices.length > most) this.#voices.shift().stop();
  }

  /** Loop some sounds together. `layers` is JSON: a list of names, each with its volume. */
  setMusic(layers) {
    this.#wanted = JSON.parse(layers);
    this.#updateMusic();
  }

  #updateMusic() {
    const ready = this.#wanted.filter(([name]) => this.#buffers.has(name));
    const names = ready.map(([name]) => name).join(" ");
    if (names !== this.#music.names) {
      for (const { source } of this.#music.layers) source.stop();
      this.#music = { names, layers: ready.map(([name]) => this.#start(name, 0, true)) };
    }
    ready.forEach(([, volume], index) => {
      this.#music.layers[index].gain.gain.setTargetAtTime(volume, this.#context.currentTime, 0.05);
    });
  }
}
