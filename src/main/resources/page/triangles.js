// Triangles, which travel as shared corners with no normals because that halves the file.
import { floatsOf } from "./data.js";
/** @import { PackedMesh } from "./data.js" */

const STL_HEADER_BYTES = 80;
const STL_TRIANGLE_BYTES = 50;

/**
 * Nine floats a triangle in each array, as Mesh.java has them.
 *
 * @param {PackedMesh} mesh
 */
export function unpackMesh(mesh) {
  const vertices = floatsOf(mesh.vertices);
  const steps = floatsOf(mesh.steps);
  const positions = new Float32Array(3 * steps.length);
  let index = 0;
  steps.forEach((step, corner) => {
    index += step;
    positions.set(vertices.subarray(3 * index, 3 * index + 3), 3 * corner);
  });
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 9) {
    const normal = normalOf(positions.subarray(at, at + 9));
    for (const corner of [0, 3, 6]) normals.set(normal, at + corner);
  }
  return { positions, normals };
}

/** @param {Float32Array} p a triangle's corners */
function normalOf(p) {
  const [ux, uy, uz] = [p[3] - p[0], p[4] - p[1], p[5] - p[2]];
  const [vx, vy, vz] = [p[6] - p[0], p[7] - p[1], p[8] - p[2]];
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.sqrt(x * x + y * y + z * z);
  return length === 0 ? [0, 0, 1] : [x / length, y / length, z / length];
}

/**
 * The same bytes as Stl.java writes.
 *
 * @param {PackedMesh & {title: string}} model
 */
export function stlOf(model) {
  const { positions, normals } = unpackMesh(model);
  const count = positions.length / 9;
  const bytes = new Uint8Array(STL_HEADER_BYTES + 4 + count * STL_TRIANGLE_BYTES);
  const file = new DataView(bytes.buffer);
  new TextEncoder().encodeInto(model.title, bytes);
  file.setUint32(STL_HEADER_BYTES, count, true);
  for (let i = 0; i < count; i++) {
    const start = STL_HEADER_BYTES + 4 + i * STL_TRIANGLE_BYTES;
    const floats = [...normals.subarray(9 * i, 9 * i + 3), ...positions.subarray(9 * i, 9 * i + 9)];
    floats.forEach((value, index) => file.setFloat32(start + 4 * index, value, true));
  }
  return new Blob([bytes], { type: "model/stl" });
}
