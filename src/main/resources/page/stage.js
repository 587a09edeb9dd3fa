// The canvas, and when to draw on it: while something changes, once more in full, and then never.
import { cameraFor } from "./camera.js";
import { element, root } from "./dom.js";
import { Flag } from "./flag.js";
import { Marks } from "./marks.js";
import { Orbit, reducedMotion } from "./orbit.js";
import { AdaptiveQuality } from "./quality.js";
import { Renderer } from "./renderer.js";
import { clamp } from "./vectors.js";
/** @import { Camera } from "./camera.js" */
/** @import { City, Drawing, Theme } from "./data.js" */
/** @import { Emphasis } from "./meshes.js" */

const RISE_SECONDS = 1.8;
/** A stall, or a spell in a hidden tab, must not make the city jump. */
const LONGEST_STEP_SECONDS = 0.25;
const SETTLE_MS = 150;
const MOST_PIXELS = 5e6;

/** Null where the browser has no WebGL 2. */
export function stageContext() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("city"));
  return canvas.getContext("webgl2", { antialias: false, depth: false });
}

export class Stage {
  canvas;
  city;
  orbit;
  flag = new Flag();
  /** Whether a pointer is down on the canvas. */
  held = false;
  /** Called once the view has come to rest. */
  onRest = () => {};
  /** Called when it can draw no longer, and the still takes its place. */
  onStill = () => {};

  #gl;
  #drawing;
  #marks;
  /** @type {Renderer | undefined} */
  #renderer;
  /** @type {Theme | undefined} */
  #theme;
  /** @type {Emphasis} */
  #emphasis = () => 0;
  #quality = new AdaptiveQuality();
  #growth = reducedMotion.matches ? 1 : 0;
  /** What the canvas shows, as against what it should. */
  #shown = /** @type {"outdated" | "rough" | "final"} */ ("outdated");
  /** @type {number | undefined} When the last tick was, if it drew. */
  #drewAt;
  #drawnSize = "";
  #awake = false;
  #restTimer = 0;

  /** @param {WebGL2RenderingContext} gl @param {City} city @param {Drawing} drawing */
  constructor(gl, city, drawing) {
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.city = city;
    this.orbit = new Orbit(city, this.canvas);
    this.#gl = gl;
    this.#marks = new Marks(city);
    this.#drawing = drawing;
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.#showStill();
    });
    this.canvas.addEventListener("webglcontextrestored", () => this.redraw());
    new ResizeObserver(() => {
      if (this.#size() !== this.#drawnSize) this.redraw();
    }).observe(this.canvas);
  }

  camera() {
    const { width, height } = this.canvas.getBoundingClientRect();
    return cameraFor(this.city, this.orbit.view, this.orbit.home, width / height);
  }

  /**
   * Keeps the camera. The canvas holds the last frame until the next, which needs the new city's
   * theme and emphasis.
   *
   * @param {City} city @param {Drawing} drawing
   */
  useCity(city, drawing) {
    this.city = city;
    this.#drawing = drawing;
    this.orbit.useCity(city);
    this.#marks = new Marks(city);
    this.#renderer &&= new Renderer(this.#gl, city, drawing, this.#renderer);
    this.redraw();
  }

  /** Lets the columns rise once more. */
  rise() {
    if (!reducedMotion.matches) this.#growth = 0;
    this.redraw();
  }

  /** @param {Theme} theme */
  useTheme(theme) {
    this.#theme = theme;
    this.redraw();
  }

  /**
   * @param {Emphasis} emphasis
   * @param {boolean} passing lets a slow device wait until the pointer rests, and not blur meanwhile
   */
  emphasise(emphasis, passing) {
    this.#emphasis = emphasis;
    if (passing && this.#quality.rough && this.#shown !== "outdated") {
      this.#shown = "rough";
      this.#placeFlags(this.camera(), this.canvas.getBoundingClientRect());
      this.wake();
    } else {
      this.redraw();
    }
  }

  redraw() {
    this.#shown = "outdated";
    this.wake();
  }

  wake() {
    clearTimeout(this.#restTimer);
    if (!this.#awake) requestAnimationFrame((time) => this.#tick(time));
    this.#awake = true;
  }

  /**
   * The whole city in the canvas, which holds it until the caller returns.
   *
   * @param {number} ratio pixels to one of CSS
   */
  drawLarge(ratio) {
    this.#growth = 1;
    this.#draw(ratio);
    this.redraw();
    return this.canvas;
  }

  /** @param {number} time */
  #tick(time) {
    this.#awake = false;
    const milliseconds = time - (this.#drewAt ?? time);
    if (milliseconds > 0) this.#quality.frameTook(milliseconds);
    const drew = this.#shown === "outdated" || this.orbit.moving || this.#growth < 1;
    if (drew) {
      const seconds = Math.min(milliseconds / 1000, LONGEST_STEP_SECONDS);
      this.orbit.advance(seconds);
      this.#growth = Math.min(1, this.#growth + seconds / RISE_SECONDS);
      this.#drawMoving();
      this.#shown = this.#quality.rough ? "rough" : "final";
    }
    // The tick after a frame tells how long that frame took.
    this.#drewAt = drew && this.#renderer ? time : undefined;
    if (this.#drewAt !== undefined) this.wake();
    else if (!this.held) this.#restTimer = window.setTimeout(() => this.#rest(), SETTLE_MS);
  }

  #drawMoving() {
    const { scale, rough } = this.#quality;
    const full = this.#fullRatio();
    // The city's own slow turn is a first impression, and bears few frames better than coarse ones.
    if (this.orbit.turning && this.#growth === 1) this.#draw(clamp(scale * full, 1, full));
    else this.#draw(scale * full, rough);
  }

  #rest() {
    if (this.#shown !== "final") this.#draw(this.#fullRatio());
    this.#shown = "final";
    this.onRest();
  }

  #showStill() {
    this.#renderer = undefined;
    root.dataset.state = "still";
    this.onStill();
  }

  #size() {
    return `${this.canvas.clientWidth} ${this.canvas.clientHeight}`;
  }

  #fullRatio() {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
  }

  /** @param {number} ratio pixels to one of CSS */
  #draw(ratio, rough = false) {
    this.#drawnSize = this.#size();
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.round(side * ratio));
    if (!this.#theme || !(width * height > 0) || this.#gl.isContextLost()) return;
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
    }
    const camera = this.camera();
    try {
      this.#renderer ??= new Renderer(this.#gl, this.city, this.#drawing);
      const content = { theme: this.#theme, growth: this.#growth, emphasis: this.#emphasis, rough };
      this.#renderer.draw(content, camera);
      root.dataset.state = "live";
    } catch (error) {
      this.#showStill();
      if (!this.#gl.isContextLost()) reportError(error);
    }
    this.#placeFlags(camera, box);
  }

  /** @param {Camera} camera @param {DOMRect} box the canvas's */
  #placeFlags(camera, box) {
    this.flag.place(camera, box);
    this.#marks.place(camera, box);
    element("marks").classList.toggle("shown", this.#growth === 1);
  }
}
