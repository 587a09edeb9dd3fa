// A mouse or fingers on the canvas: drag, pinch, wheel, point and tap.
import { element } from "./dom.js";
import { dayAt, dayNear, pointAt } from "./picking.js";
/** @import { Choice } from "./choice.js" */
/** @import { Stage } from "./stage.js" */

const DEGREES_PER_PIXEL = 0.35;
/** A press that strays no further is a tap. */
const TAP_PIXELS = 6;
/** A hand that has been still for this long lets go with no speed. */
const FLICK_MS = 80;
const ZOOM_PER_WHEEL_PIXEL = 0.0018;
/** A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_LINE = 30;
const SNAP_PIXELS = 32;

/** @typedef {{x: number, y: number}} Place in the window, in pixels */

/** @param {Stage} stage @param {Choice} choice */
export function listenToGestures(stage, choice) {
  const { canvas, orbit } = stage;
  /** @type {Map<number, Place>} */
  const pointers = new Map();
  let tapping = false;
  let flick = { speed: 0, time: 0 };

  /** @param {Place} place @returns {[number, number]} from -1 to 1, rightwards and upwards */
  function inCanvas({ x, y }) {
    const box = canvas.getBoundingClientRect();
    return [(2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height];
  }

  /** A chosen member's columns are thin, so they are found from a way off. @param {Place} place */
  function dayUnder(place) {
    const at = /** @type {const} */ ([stage.city, stage.camera(), ...inCanvas(place)]);
    const theirs = choice.membersColumns();
    const reach = 2 * SNAP_PIXELS;
    return (
      dayAt(...at, theirs) ??
      dayNear(...at, theirs, [reach / canvas.clientWidth, reach / canvas.clientHeight]) ??
      dayAt(...at)
    );
  }

  /** @param {number} factor @param {Place} place */
  const zoomAt = (factor, place) =>
    orbit.zoom(factor, pointAt(stage.city, stage.camera(), ...inCanvas(place)));

  /** @param {number} right @param {number} down */
  function pan(right, down) {
    const pixelMm = stage.camera().heightMm / canvas.clientHeight;
    orbit.pan(right * pixelMm, -down * pixelMm);
  }

  /** @param {PointerEvent} event @param {Place} last */
  function drag(event, last) {
    const [right, down] = [event.x - last.x, event.y - last.y];
    const other = [...pointers.values()].find((place) => place !== last);
    if (other) {
      const middle = { x: (event.x + other.x) / 2, y: (event.y + other.y) / 2 };
      zoomAt(apart(event, other) / apart(last, other), middle);
      pan(right / 2, down / 2);
    } else if (event.shiftKey || event.buttons > 1) {
      pan(right, down);
    } else {
      const yaw = -right * DEGREES_PER_PIXEL;
      orbit.turn(yaw, down * DEGREES_PER_PIXEL);
      const speed = (1000 * yaw) / Math.max(event.timeStamp - flick.time, 4);
      flick = { speed: (flick.speed + speed) / 2, time: event.timeStamp };
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.x, y: event.y });
    tapping = pointers.size === 1 && event.button === 0;
    flick = { speed: 0, time: event.timeStamp };
    orbit.stop();
    stage.held = true;
  });

  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      choice.pointAt(dayUnder(event));
    } else if (!tapping || apart(event, last) > TAP_PIXELS) {
      tapping = false;
      choice.pointAt(undefined);
      drag(event, last);
      pointers.set(event.pointerId, { x: event.x, y: event.y });
      stage.redraw();
    }
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (tapping && type === "pointerup") choice.toggleDay(dayUnder(event));
      else if (event.timeStamp - flick.time < FLICK_MS) orbit.coast(flick.speed);
      stage.held = pointers.size > 0;
      stage.wake();
    });
  }

  for (const type of ["click", "touchend", "wheel"]) {
    element("stage").addEventListener(type, () => element("stage").classList.add("used"));
  }
  canvas.addEventListener("pointerleave", () => choice.pointAt(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
      const rate = event.ctrlKey ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL;
      // At the end of its range the wheel scrolls, so that a page around a frame is no trap.
      if (zoomAt(Math.exp(-rate * pixels), event) || event.ctrlKey) event.preventDefault();
      stage.redraw();
    },
    { passive: false },
  );
}

/** @param {Place} one @param {Place} other */
function apart(one, other) {
  return Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
}
