// Programs and framebuffers, which WebGL makes wordy.
/** @import { Target } from "./data.js" */

/** As many as every WebGL 2 has. */
const SAMPLES = 4;
/** Several themes' worth. */
const MOST_PROGRAMS = 64;

/** Programs by their source, so that another city compiles only what it adds. */
export class Programs {
  #gl;
  /** @type {Map<string, Program>} The least recently asked for comes first. */
  #all = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /** @param {[vertex: string, fragment: string]} sources */
  get(sources) {
    const key = sources.join();
    const program = this.#all.get(key) ?? new Program(this.#gl, sources);
    this.#all.delete(key);
    this.#all.set(key, program);
    if (this.#all.size > MOST_PROGRAMS) {
      const [[oldestKey, oldest]] = this.#all;
      this.#all.delete(oldestKey);
      oldest.free();
    }
    return program;
  }
}

export class Program {
  #gl;
  #handle;
  /** @type {Map<string, {location: WebGLUniformLocation | null, type: number}> | undefined} */
  #uniforms;

  /**
   * Asks nothing of the result, so that the browser can compile several at once.
   *
   * @param {WebGL2RenderingContext} gl @param {[vertex: string, fragment: string]} sources
   */
  constructor(gl, sources) {
    this.#gl = gl;
    this.#handle = gl.createProgram();
    [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, sources[index]);
      gl.compileShader(shader);
      gl.attachShader(this.#handle, shader);
    });
    gl.linkProgram(this.#handle);
  }

  /** @param {Record<string, number[]>} values for its uniforms, and any others */
  use(values) {
    const gl = this.#gl;
    this.#uniforms ??= this.#findUniforms();
    gl.useProgram(this.#handle);
    for (const [name, { location, type }] of this.#uniforms) {
      const value = values[name];
      if (!value) continue;
      if (type === gl.FLOAT) gl.uniform1fv(location, value);
      else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, value);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, value);
      else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, value);
      else if (type === gl.FLOAT_MAT3) gl.uniformMatrix3fv(location, false, value);
      else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, value);
      else gl.uniform1iv(location, value);
    }
  }

  free() {
    const gl = this.#gl;
    gl.getAttachedShaders(this.#handle)?.forEach((shader) => gl.deleteShader(shader));
    gl.deleteProgram(this.#handle);
  }

  /** Each element of an array is listed under its own name. */
  #findUniforms() {
    const gl = this.#gl;
    if (!gl.getProgramParameter(this.#handle, gl.LINK_STATUS)) {
      const logs = gl.getAttachedShaders(this.#handle)?.map((each) => gl.getShaderInfoLog(each));
      throw new Error(`WebGL rejects a shader: ${gl.getProgramInfoLog(this.#handle)} ${logs}`);
    }
    const uniforms = new Map();
    for (let i = gl.getProgramParameter(this.#handle, gl.ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
      const { name, size, type } = /** @type {WebGLActiveInfo} */ (
        gl.getActiveUniform(this.#handle, i)
      );
      for (let index = 0; index < size; index++) {
        const indexed = name.replace("[0]", `[${index}]`);
        uniforms.set(indexed, { location: gl.getUniformLocation(this.#handle, indexed), type });
      }
    }
    return uniforms;
  }
}

/** Something to draw into and then read as a texture, at whatever size it is bound. */
export class Framebuffer {
  #gl;
  #kind;
  #handle;
  #texture;
  /** Drawn into in place of the texture, where that is multisampled. */
  #samples;
  #colorStore;
  #depthStore;
  #width = 0;
  #height = 0;

  /** @param {WebGL2RenderingContext} gl @param {Target["kind"]} kind */
  constructor(gl, kind) {
    this.#gl = gl;
    this.#kind = kind;
    this.#handle = gl.createFramebuffer();
    this.#samples = kind === "multisampled" ? gl.createFramebuffer() : undefined;
    this.#colorStore = gl.createRenderbuffer();
    this.#depthStore = gl.createRenderbuffer();
    this.#texture = createTexture(gl);
  }

  /** @param {number} width @param {number} height */
  bind(width, height) {
    if (width !== this.#width || height !== this.#height) {
      [this.#width, this.#height] = [width, height];
      this.#allocate();
    }
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#samples ?? this.#handle);
  }

  /** What was drawn, as a texture. */
  resolve() {
    if (!this.#samples) return this.#texture;
    const gl = this.#gl;
    const all = /** @type {const} */ ([0, 0, this.#width, this.#height]);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#handle);
    gl.blitFramebuffer(...all, ...all, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    return this.#texture;
  }

  #allocate() {
    const gl = this.#gl;
    const shadow = this.#kind === "shadow";
    // iOS does not filter a shadow map of floats, nor of 24 bits, which it stores as floats.
    const [stored, format, type, attachment] = shadow
      ? [gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, gl.DEPTH_ATTACHMENT]
      : [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, gl.COLOR_ATTACHMENT0];
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, stored, this.#width, this.#height, 0, format, type, null);
    if (shadow) gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#handle);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, this.#texture, 0);
    if (this.#samples) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#samples);
      this.#attach(this.#colorStore, gl.COLOR_ATTACHMENT0, gl.RGBA8);
    }
    if (this.#samples || this.#kind === "color_and_depth") {
      this.#attach(this.#depthStore, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24);
    }
  }

  /** @param {WebGLRenderbuffer} store @param {number} attachment @param {number} format */
  #attach(store, attachment, format) {
    const gl = this.#gl;
    const samples = this.#samples ? SAMPLES : 0;
    gl.bindRenderbuffer(gl.RENDERBUFFER, store);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, this.#width, this.#height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, store);
  }
}

/**
 * A bound texture, filtered linearly and clamped at its edges.
 *
 * @param {WebGL2RenderingContext} gl
 */
export function createTexture(gl) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
