// These run in the studio before its own script, and leave marks for a test to count.

/** Marks each matrix that no frame had before. */
export function markCameras() {
  const { prototype } = WebGL2RenderingContext;
  const real = prototype.uniformMatrix4fv;
  const seen = new Set();
  prototype.uniformMatrix4fv = function (location, transposed, /** @type {Float32List} */ matrix) {
    if (seen.size < seen.add(String(matrix)).size) performance.mark("camera");
    real.call(this, location, transposed, matrix);
  };
}

export function recordProgress() {
  const { set } = Object.getOwnPropertyDescriptor(HTMLProgressElement.prototype, "value") ?? {};
  Object.defineProperty(HTMLProgressElement.prototype, "value", {
    set(share) {
      if (this.isConnected) performance.mark(`progress ${share}`);
      set?.call(this, share);
    },
  });
}

export function countObjects() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["createBuffer", "deleteBuffer", "createProgram"]) {
    const real = Reflect.get(prototype, name);
    /** @this {unknown} @param {unknown[]} values */
    const counted = function (...values) {
      performance.mark(name);
      return real.apply(this, values);
    };
    Reflect.set(prototype, name, counted);
  }
}

/** Lets a reply arrive though it was called off. */
export function ignoreAborts() {
  const real = fetch;
  window.fetch = (url, options) => real(url, { ...options, signal: null });
}
