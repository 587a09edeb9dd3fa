// Chooses how well to draw while moving, so that a slow device keeps up with the hand.

/** A phone that saves power draws every 33 ms however little there is to do. */
const SLOW_MS = 40;
const QUICK_MS = 20;
const FRAMES_TO_JUDGE = 3;
/** Rising as readily as it falls, the quality would flicker between two steps. */
const QUICK_FRAMES_TO_RISE = 60;
/** Each step about halves the work. The first does so by being rough. */
const SCALES = [1, 1, 0.75, 0.56, 0.42];

export class AdaptiveQuality {
  #step = 0;
  #quickFrames = 0;
  /** @type {number[]} */
  #recent = [];

  /** Whether to leave out multisampling and soft shadows. */
  get rough() {
    return this.#step > 0;
  }

  /** The share of the canvas's width and height to draw at. */
  get scale() {
    return SCALES[this.#step];
  }

  /** @param {number} milliseconds */
  frameTook(milliseconds) {
    if (this.#recent.push(milliseconds) < FRAMES_TO_JUDGE) return;
    // The median ignores the frame in which a shader was compiled.
    const usual = this.#recent.sort((a, b) => a - b)[FRAMES_TO_JUDGE >> 1];
    this.#recent = [];
    this.#quickFrames = usual < QUICK_MS ? this.#quickFrames + FRAMES_TO_JUDGE : 0;
    if (usual > SLOW_MS) {
      const steps = Math.ceil(Math.log2(usual / SLOW_MS));
      this.#step = Math.min(this.#step + steps, SCALES.length - 1);
    } else if (this.#quickFrames >= QUICK_FRAMES_TO_RISE) {
      this.#quickFrames = 0;
      this.#step = Math.max(this.#step - 1, 0);
    }
  }
}
