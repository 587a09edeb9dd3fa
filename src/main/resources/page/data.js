// What Java worked out, and how it is unpacked. Lengths are in millimetres, with Z up.
import { element } from "./dom.js";
/** @import { View } from "./camera.js" */
/** @import { Vector } from "./vectors.js" */

/** @typedef {[offset: number, length: number]} Span of the packed buffers, in bytes */

/**
 * @typedef {object} PackedMesh
 * @property {Span} vertices x, y and z of each distinct corner
 * @property {Span} steps for each corner of each triangle, its index less the one before
 */

/**
 * @typedef {object} Label
 * @property {Vector} roof where it stands
 * @property {string} title
 * @property {string} count
 * @property {string[]} [marks] those of its days
 * @property {{name: string, amount: string, swatch: string}[]} parts
 */

/** @typedef {Label & {id: string, risesAt: number}} Day */

/** @typedef {{text: string, day: number, typed: boolean}} Mark on the column of that index */

/**
 * A fact's days, or the segments of a legend's entry. Its id is also its button's.
 *
 * @typedef {object} Group
 * @property {string} id
 * @property {number[]} [days]
 * @property {Label} [label]
 * @property {number} [entry]
 * @property {OwnFact[]} [facts] of a member of a comparison
 */

/** @typedef {Group & {value: string, caption: string}} OwnFact
 */

/**
 * @typedef {object} City
 * @property {Day[]} days a column each, which may hold a week or a month
 * @property {Mark[]} marks the most telling first
 * @property {number} pitch between the centres of neighbouring columns
 * @property {number} plinthHeight
 * @property {Vector} centre
 * @property {Vector} halfSize
 * @property {Span} corners the points that can lie on its outline
 * @property {number} distance from the camera to the centre
 * @property {number} fillAcross the most of the canvas's width that it takes at zoom 1
 * @property {number} fillUp
 * @property {boolean} orthographic
 * @property {{aspect: number, view: View}[]} homes for several shapes of canvas
 */

/**
 * A framebuffer, of a fixed size or so many times smaller than the canvas.
 *
 * @typedef {object} Target
 * @property {string} name
 * @property {"color" | "color_and_depth" | "multisampled" | "shadow" | "canvas"} kind
 * @property {[number, number]} [size]
 * @property {number} shrink
 */

/**
 * @typedef {object} Draw
 * @property {string} program
 * @property {string} mesh
 * @property {number[]} color of a mesh that has no instances
 * @property {Record<string, number[]>} uniforms those that no camera changes
 * @property {Record<string, string>} textures the name of a target or an image, by uniform
 * @property {[mm: number, least: number, most: number]} blur its reach, and its limits in pixels
 * @property {number} opacity
 * @property {boolean} over whether its colours are premultiplied, and laid over what is there
 */

/**
 * @typedef {object} Pass
 * @property {Target} target
 * @property {boolean} once whether it holds from any camera
 * @property {boolean} mirrored
 * @property {Draw[]} draws
 */

/** @typedef {{name: string, dark: boolean, colors: Span, passes: Pass[]}} Theme */

/**
 * @typedef {object} Drawing
 * @property {Record<string, [vertex: string, fragment: string]>} programs
 * @property {Record<string, PackedMesh & {instanced: boolean}>} meshes
 * @property {Record<string, {width: number, height: number, rgba: Span}>} images
 * @property {{extents: Span, days: Span, entries: Span}} boxes the instances: segments and tiles
 * @property {number} riseShare the share of the whole rise that one column takes
 * @property {number} floorReach
 * @property {Record<string, number[]>} roughUniforms cheaper values, for a slow device in motion
 * @property {[factor: number, units: number]} shadowOffset
 */

/**
 * @typedef {object} SceneData
 * @property {City} city
 * @property {Group[]} groups
 * @property {Theme[]} themes
 * @property {Drawing} drawing
 */

/** @typedef {SceneData & {model?: PackedMesh & {title: string}}} PageData with any solid to print */

let buffers = new ArrayBuffer(0);

/** @returns {Promise<PageData>} */
export async function loadData() {
  buffers = await unpack("buffers").arrayBuffer();
  return unpack("scene").json();
}

/** Makes every span refer to another city's buffers. @param {string} base64 */
export function useBuffers(base64) {
  buffers = fromBase64(base64).buffer;
}

/** @param {Span} span */
export function bytesOf([offset, length]) {
  return new Uint8Array(buffers, offset, length);
}

/** @param {Span} span */
export function floatsOf([offset, length]) {
  return new Float32Array(buffers, offset, length / Float32Array.BYTES_PER_ELEMENT);
}

/** @param {string} id of an element that holds deflated bytes in Base64 */
function unpack(id) {
  const { body } = new Response(fromBase64(element(id).textContent));
  return new Response(body?.pipeThrough(new DecompressionStream("deflate")));
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
