// The view as the reader moves it, and as it moves by itself.
import { clamp, dot, plus, within } from "./vectors.js";
/** @import { View } from "./camera.js" */
/** @import { City } from "./data.js" */
/** @import { Vector } from "./vectors.js" */

const LEAST_ZOOM = 0.6;
const MOST_ZOOM = 20;
const LEAST_PITCH = 1;
const GLIDE_SECONDS = 0.6;
const COAST_SECONDS = 0.3;
/** These are in degrees a second. The city lingers in front, and hurries past its back. */
const [FRONT_SPEED, BACK_SPEED, RESTING_SPEED, MOST_SPEED] = [5, 42, 2, 400];

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Orbit {
  /** @type {View | undefined} Left open at home, which depends on the canvas's shape. */
  moved;
  turning = !reducedMotion.matches;
  #city;
  #canvas;
  #speed = 0;
  /** @type {{from: View, to: View | undefined, share: number} | undefined} */
  #glide;

  /** @param {City} city @param {HTMLElement} canvas */
  constructor(city, canvas) {
    this.#city = city;
    this.#canvas = canvas;
  }

  /** Keeps the view, as far as the other city has room for it. @param {City} city */
  useCity(city) {
    this.#city = city;
    this.moved &&= this.#allowed(this.moved);
  }

  /** @returns {View} */
  get home() {
    const aspect = this.#canvas.clientWidth / this.#canvas.clientHeight;
    const off = (/** @type {{aspect: number}} */ home) => Math.abs(home.aspect - aspect);
    const nearest = this.#city.homes.reduce((best, home) => (off(home) < off(best) ? home : best));
    return this.#allowed(nearest.view);
  }

  get view() {
    return this.moved ?? this.home;
  }

  /** Whether it would move on with no more input. */
  get moving() {
    return this.turning || this.#speed !== 0 || this.#glide !== undefined;
  }

  stop() {
    this.turning = false;
    this.#speed = 0;
    this.#glide = undefined;
  }

  /** @param {View | undefined} view */
  jumpTo(view) {
    this.stop();
    this.moved = view && this.#allowed(view);
  }

  /** @param {View | undefined} view */
  glideTo(view) {
    const from = this.view;
    this.jumpTo(view);
    if (!reducedMotion.matches) {
      this.#glide = { from, to: this.moved, share: 0 };
      this.moved = from;
    }
  }

  /** @param {number} yaw @param {number} pitch */
  turn(yaw, pitch) {
    this.jumpTo({ ...this.view, yaw: this.view.yaw + yaw, pitch: this.view.pitch + pitch });
  }

  /** @param {number} speed in degrees a second */
  coast(speed) {
    this.#speed = reducedMotion.matches ? 0 : clamp(speed, -MOST_SPEED, MOST_SPEED);
  }

  /**
   * Says whether there was room to zoom.
   *
   * @param {number} factor
   * @param {Vector} anchor the point, from the city's centre, that stays where it is seen
   */
  zoom(factor, anchor = this.view.shift) {
    const before = this.view;
    const zoom = clamp(before.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const shift = plus(anchor, plus(before.shift, anchor, -1), before.zoom / zoom);
    this.jumpTo({ ...before, zoom, shift });
    return zoom !== before.zoom;
  }

  /**
   * Slides the city across the canvas: along the floor as far as that goes, and then upwards.
   *
   * @param {number} rightMm @param {number} upMm
   */
  pan(rightMm, upMm) {
    const { view } = this;
    const [yaw, pitch] = [view.yaw, view.pitch].map((degrees) => (degrees * Math.PI) / 180);
    /** @type {Vector} */
    const away = [-Math.sin(yaw), Math.cos(yaw), 0];
    const across = plus(view.shift, [Math.cos(yaw), Math.sin(yaw), 0], -rightMm);
    const { shift } = this.#allowed({
      ...view,
      shift: plus(across, away, -upMm / Math.sin(pitch)),
    });
    const leftMm = -upMm - dot(plus(shift, view.shift, -1), away) * Math.sin(pitch);
    this.jumpTo({ ...view, shift: plus(shift, [0, 0, Math.cos(pitch)], leftMm) });
  }

  /** @param {number} seconds that have passed */
  advance(seconds) {
    const { view } = this;
    if (this.#glide) {
      const { from, to } = this.#glide;
      const share = (this.#glide.share += seconds / GLIDE_SECONDS);
      this.moved = between(from, to ?? this.home, 1 - (1 - share) ** 3);
      if (share >= 1) this.jumpTo(to);
    } else if (this.moving) {
      const behind = Math.sin((view.yaw * Math.PI) / 360) ** 2;
      const speed = this.turning ? FRONT_SPEED + (BACK_SPEED - FRONT_SPEED) * behind : this.#speed;
      this.moved = { ...view, yaw: shortestTurn(view.yaw + speed * seconds) };
      this.#speed *= Math.exp(-seconds / COAST_SECONDS);
      if (Math.abs(this.#speed) < RESTING_SPEED) this.#speed = 0;
    }
  }

  /**
   * The shift shrinks with the zoom, so zooming out always brings the whole city back.
   *
   * @param {View} view @returns {View}
   */
  #allowed(view) {
    const zoom = clamp(view.zoom, LEAST_ZOOM, MOST_ZOOM);
    return {
      yaw: shortestTurn(view.yaw),
      pitch: clamp(view.pitch, LEAST_PITCH, 90),
      zoom,
      shift: within(view.shift, this.#city.halfSize, Math.max(0, 1 - 1 / zoom)),
    };
  }
}

/** @param {number} degrees */
function shortestTurn(degrees) {
  return degrees - 360 * Math.round(degrees / 360);
}

/** @param {View} from @param {View} to @param {number} share @returns {View} */
function between(from, to, share) {
  return {
    yaw: from.yaw + share * shortestTurn(to.yaw - from.yaw),
    pitch: from.pitch + share * (to.pitch - from.pitch),
    zoom: from.zoom + share * (to.zoom - from.zoom),
    shift: plus(from.shift, plus(to.shift, from.shift, -1), share),
  };
}
