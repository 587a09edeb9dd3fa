// Runs the passes that Java lists for a theme, and adds the uniforms that depend on the camera.
import { project } from "./camera.js";
import { bytesOf } from "./data.js";
import { Meshes } from "./meshes.js";
import { clamp } from "./vectors.js";
import { Framebuffer, Programs, createTexture } from "./webgl.js";
/** @import { Camera } from "./camera.js" */
/** @import { City, Draw, Drawing, Pass, Theme } from "./data.js" */
/** @import { Emphasis } from "./meshes.js" */
/** @import { Program } from "./webgl.js" */

/**
 * @typedef {object} Content
 * @property {Theme} theme
 * @property {number} growth from 0 to 1
 * @property {Emphasis} emphasis
 * @property {boolean} rough leaves out multisampling and soft shadows
 */

export class Renderer {
  #gl;
  #city;
  #drawing;
  #meshes;
  /** @type {Programs} */
  #compiled;
  /** @type {Record<string, Program>} */
  #programs = {};
  /** @type {Record<string, Framebuffer>} */
  #framebuffers;
  /** @type {Record<string, WebGLTexture>} The images, and what was last drawn into each target. */
  #textures = {};
  /** @type {Content | undefined} */
  #prepared;

  /**
   * @param {WebGL2RenderingContext} gl @param {City} city @param {Drawing} drawing
   * @param {Renderer} [before] that of another city, which gives up its programs and framebuffers
   */
  constructor(gl, city, drawing, before) {
    if (before) before.#freeCity();
    this.#gl = gl;
    this.#compiled = before ? before.#compiled : new Programs(gl);
    this.#framebuffers = before ? before.#framebuffers : {};
    this.#city = city;
    this.#drawing = drawing;
    this.#meshes = new Meshes(gl, city, drawing);
    for (const [name, { width, height, rgba }] of Object.entries(drawing.images)) {
      this.#textures[name] = createTexture(gl);
      const pixels = bytesOf(rgba);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA8,
        width,
        height,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels,
      );
    }
    // Metal and Direct3D take flat values from a triangle's first vertex, and are slow otherwise.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    // A target with no depth passes the test by itself.
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.polygonOffset(...drawing.shadowOffset);
  }

  /** @param {Content} content @param {Camera} camera */
  draw(content, camera) {
    const relit = this.#prepare(content);
    const uniforms = this.#cameraUniforms(camera);
    for (const pass of content.theme.passes) {
      if (!pass.once) this.#run(content.rough ? this.#roughened(pass) : pass, uniforms);
      else if (relit) this.#run(pass, uniforms);
    }
  }

  #freeCity() {
    this.#meshes.free();
    for (const name of Object.keys(this.#drawing.images)) {
      this.#gl.deleteTexture(this.#textures[name]);
    }
  }

  /**
   * Brings up to date what no camera changes, and says whether the shadows must follow.
   *
   * @param {Content} content
   */
  #prepare(content) {
    const { theme, growth, emphasis, rough } = content;
    const before = this.#prepared;
    this.#prepared = content;
    for (const { program } of theme.passes.flatMap((pass) => pass.draws)) {
      this.#programs[program] ??= this.#compiled.get(this.#drawing.programs[program]);
    }
    if (emphasis !== before?.emphasis) this.#meshes.emphasise(emphasis);
    if (theme === before?.theme && growth === before.growth) return false;
    this.#meshes.build(theme, growth);
    // In rough frames the shadows wait until the columns have risen.
    return theme !== before?.theme || !rough || growth === 1;
  }

  /** @param {Pass} pass @returns {Pass} */
  #roughened(pass) {
    const { roughUniforms } = this.#drawing;
    const { target, draws } = pass;
    return {
      ...pass,
      target: { ...target, kind: target.kind === "multisampled" ? "color_and_depth" : target.kind },
      draws: draws.map((draw) => ({ ...draw, uniforms: { ...draw.uniforms, ...roughUniforms } })),
    };
  }

  /** @param {Camera} camera @returns {Record<string, number[]>} */
  #cameraUniforms({ clipFromWorld, eye, heightMm }) {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.#gl;
    const reach = this.#drawing.floorReach;
    const floor = clipFromWorld.scale(reach, reach);
    // The floor has no Z, and a pixel's place no depth, so what is left is 3 by 3.
    Object.assign(floor, { m13: 0, m23: 0, m43: 0, m31: 0, m32: 0, m34: 0, m33: 1 });
    const back = floor.inverse().toFloat32Array();
    return {
      clipFromWorld: [...clipFromWorld.toFloat32Array()],
      eye,
      pixelMm: [heightMm / height],
      pictureSize: [width, height],
      tile: [0, 0, 1, 1],
      gridTurn: [1, 0],
      cityInPicture: project(clipFromWorld, [0, 0, this.#city.plinthHeight]).slice(0, 2),
      floorFromPicture: [0, 1, 3, 4, 5, 7, 12, 13, 15].map((index) => back[index]),
    };
  }

  /** @param {Pass} pass @param {Record<string, number[]>} uniforms */
  #run({ target, mirrored, draws }, uniforms) {
    const gl = this.#gl;
    const [width, height] =
      target.size ?? uniforms.pictureSize.map((side) => Math.ceil(side / target.shrink));
    const framebuffer =
      target.kind === "canvas"
        ? undefined
        : (this.#framebuffers[target.name + target.kind] ??= new Framebuffer(gl, target.kind));
    if (framebuffer) framebuffer.bind(width, height);
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    // A pass that is not opaque is mixed into what its target holds.
    if (draws[0].opacity === 1) gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.frontFace(mirrored ? gl.CW : gl.CCW);
    gl[target.kind === "shadow" ? "enable" : "disable"](gl.POLYGON_OFFSET_FILL);
    for (const draw of draws) {
      this.#drawOne(draw, { ...uniforms, targetSize: [width, height], ...draw.uniforms });
    }
    if (framebuffer) this.#textures[target.name] = framebuffer.resolve();
  }

  /** @param {Draw} draw @param {Record<string, number[]>} uniforms */
  #drawOne(draw, uniforms) {
    const gl = this.#gl;
    Object.entries(draw.textures).forEach(([uniform, name], unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, this.#textures[name]);
      uniforms[uniform] = [unit];
    });
    const [mm, least, most] = draw.blur;
    const pixels = clamp(mm / uniforms.pixelMm[0], least, most);
    uniforms.spread = uniforms.pictureSize.map((side) => pixels / side);
    gl[draw.over || draw.opacity < 1 ? "enable" : "disable"](gl.BLEND);
    gl.blendFunc(
      gl.CONSTANT_ALPHA,
      draw.over ? gl.ONE_MINUS_SRC_ALPHA : gl.ONE_MINUS_CONSTANT_ALPHA,
    );
    gl.blendColor(0, 0, 0, draw.opacity);
    this.#programs[draw.program].use(uniforms);
    this.#meshes.draw(draw);
  }
}
