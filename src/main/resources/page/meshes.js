// The triangles, and the instances that place, colour and emphasise the columns. See vertex.glsl.
import { floatsOf } from "./data.js";
import { unpackMesh } from "./triangles.js";
import { clamp } from "./vectors.js";
/** @import { City, Draw, Drawing, Theme } from "./data.js" */

/** @typedef {(day: number, entry: number) => number} Emphasis from -1, dimmed, to 1, highlighted */

const [POSITION, NORMAL, EXTENT, PAINT, EMPHASIS] = [0, 1, 2, 3, 4];

export class Meshes {
  #gl;
  #city;
  #drawing;
  /** @type {Map<string, {array: WebGLVertexArrayObject, vertices: number, instanced: boolean}>} */
  #all = new Map();
  /** @type {WebGLBuffer[]} */
  #buffers = [];
  #extents;
  #paints;
  #emphases;

  /** @param {WebGL2RenderingContext} gl @param {City} city @param {Drawing} drawing */
  constructor(gl, city, drawing) {
    this.#gl = gl;
    this.#city = city;
    this.#drawing = drawing;
    this.#extents = this.#newBuffer();
    this.#paints = this.#newBuffer();
    this.#emphases = this.#newBuffer();
    for (const [name, { instanced, ...packed }] of Object.entries(drawing.meshes)) {
      const { positions, normals } = unpackMesh(packed);
      const array = gl.createVertexArray();
      gl.bindVertexArray(array);
      this.#feed(POSITION, 3, this.#fill(this.#newBuffer(), positions));
      this.#feed(NORMAL, 3, this.#fill(this.#newBuffer(), normals));
      if (instanced) {
        this.#feed(EXTENT, 4, this.#extents);
        this.#feed(PAINT, 4, this.#paints);
        this.#feed(EMPHASIS, 1, this.#emphases);
      }
      this.#all.set(name, { array, vertices: positions.length / 3, instanced });
    }
  }

  /**
   * Gives the columns a theme's colours, and raises them as Growth.java does.
   *
   * @param {Theme} theme @param {number} growth from 0 to 1
   */
  build(theme, growth) {
    const { boxes, riseShare } = this.#drawing;
    const ground = this.#city.plinthHeight;
    const extents = floatsOf(boxes.extents).slice();
    const colors = floatsOf(theme.colors);
    const paints = new Float32Array(extents.length);
    floatsOf(boxes.days).forEach((index, box) => {
      const day = this.#city.days[index];
      const left = 1 - clamp((growth - day.risesAt) / riseShare, 0, 1);
      // Even the first sliver must clear the plinth, as an idle day's tile always does.
      const risen = day.roof[2] > ground ? Math.max(1 - left ** 3, 0.01) : 1;
      const lowered = (/** @type {number} */ z) => ground + (z - ground) * risen;
      extents[4 * box + 2] = lowered(extents[4 * box + 2]);
      extents[4 * box + 3] = lowered(extents[4 * box + 3]);
      paints.set(colors.subarray(3 * box, 3 * box + 3), 4 * box);
      paints[4 * box + 3] = Math.max(lowered(day.roof[2]), extents[4 * box + 3]);
    });
    this.#fill(this.#extents, extents);
    this.#fill(this.#paints, paints);
  }

  /** @param {Emphasis} emphasis */
  emphasise(emphasis) {
    const entries = floatsOf(this.#drawing.boxes.entries);
    const days = floatsOf(this.#drawing.boxes.days);
    this.#fill(
      this.#emphases,
      days.map((day, box) => emphasis(day, entries[box])),
    );
  }

  /** @param {Draw} draw */
  draw({ mesh, color }) {
    const gl = this.#gl;
    const { array, vertices, instanced } = this.#all.get(mesh) ?? { array: null, vertices: 0 };
    gl.bindVertexArray(array);
    gl.vertexAttrib3fv(PAINT, color);
    const instances = instanced ? floatsOf(this.#drawing.boxes.days).length : 1;
    gl.drawArraysInstanced(gl.TRIANGLES, 0, vertices, instances);
  }

  free() {
    for (const { array } of this.#all.values()) this.#gl.deleteVertexArray(array);
    for (const buffer of this.#buffers) this.#gl.deleteBuffer(buffer);
  }

  #newBuffer() {
    const buffer = this.#gl.createBuffer();
    this.#buffers.push(buffer);
    return buffer;
  }

  /** @param {WebGLBuffer} buffer @param {Float32Array} floats */
  #fill(buffer, floats) {
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, buffer);
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, floats, this.#gl.STATIC_DRAW);
    return buffer;
  }

  /** @param {number} attribute @param {number} size @param {WebGLBuffer} buffer */
  #feed(attribute, size, buffer) {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.enableVertexAttribArray(attribute);
    gl.vertexAttribPointer(attribute, size, gl.FLOAT, false, 0, 0);
    gl.vertexAttribDivisor(attribute, attribute >= EXTENT ? 1 : 0);
  }
}
