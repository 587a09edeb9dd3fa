// The keyboard: everything that a pointer can do to the city.
/** @import { Choice } from "./choice.js" */
/** @import { Stage } from "./stage.js" */

const DEGREES_PER_KEY = 6;
const ZOOM_PER_KEY = 1.25;
const OF_THE_CITY = "body, #city, .fact, .entry, #reset, #theme";

/** @type {Record<string, [right: number, up: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Stage} stage @param {Choice} choice */
export function listenToKeys(stage, choice) {
  const { orbit } = stage;
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    "+": () => choice.zoom(ZOOM_PER_KEY),
    "=": () => choice.zoom(ZOOM_PER_KEY),
    "-": () => choice.zoom(1 / ZOOM_PER_KEY),
    0: () => choice.reset(),
    Escape: () => choice.clear(),
  };

  document.addEventListener("keydown", (event) => {
    orbit.turning = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Elsewhere, the keys are left to fields, and to scroll a page that does not fit.
    const onCity = event.target instanceof Element && event.target.matches(OF_THE_CITY);
    const arrow = onCity ? ARROWS[event.key] : undefined;
    const command = onCity || event.key === "Escape" ? commands[event.key] : undefined;
    if (arrow && event.shiftKey) choice.step(...arrow);
    else if (arrow) orbit.turn(-arrow[0] * DEGREES_PER_KEY, arrow[1] * DEGREES_PER_KEY);
    else if (command) command();
    else return;
    // Elsewhere, Escape may also have a dialog to close.
    if (onCity) event.preventDefault();
    stage.redraw();
  });
}
