// A picture of the page as the reader sees it, without its buttons.
import { element, root } from "./dom.js";
/** @import { Stage } from "./stage.js" */

const LONG_SIDE_PIXELS = 2400;

/**
 * No browser will draw its own layout into a canvas, so the boxes and the words are copied.
 *
 * @param {Stage} stage
 * @returns {Promise<Blob | null>}
 */
export function snapshot(stage) {
  root.classList.add("pictured");
  const { left, top, width, height } = document.body.getBoundingClientRect();
  const scale = LONG_SIDE_PIXELS / Math.max(width, height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(scale * width);
  canvas.height = Math.round(scale * height);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = getComputedStyle(root).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, -scale * left, -scale * top);
  const city = stage.canvas.getBoundingClientRect();
  context.drawImage(stage.drawLarge(scale), city.left, city.top, city.width, city.height);
  copyElement(context, document.body);
  // The flag lies over its neighbours, whatever their order.
  copyElement(context, element("flag"));
  root.classList.remove("pictured");
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {CanvasRenderingContext2D} context @param {Element} copied */
function copyElement(context, copied) {
  const style = getComputedStyle(copied);
  if (style.display === "none" || style.opacity === "0") return;
  const { left, top, width, height } = copied.getBoundingClientRect();
  context.save();
  context.globalAlpha *= Number(style.opacity);
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(left, top, width, height, parseFloat(style.borderTopLeftRadius));
  context.fill();
  if (style.overflow === "hidden") context.clip();
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = style.color;
  for (const child of copied.childNodes) {
    if (child instanceof Text) copyWords(context, child);
    else if (child instanceof HTMLElement) copyElement(context, child);
  }
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {Text} text */
function copyWords(context, text) {
  const range = new Range();
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { left, top, width } = range.getBoundingClientRect();
    context.fillText(word, left, top + context.measureText(word).fontBoundingBoxAscent, width);
  }
}
