"""Makes the glyphs, their metrics and the mark.

    apt-get install blender fonts-inter libharfbuzz-bin
    blender --background --factory-startup --python models/make_models.py

Every model is a solid that faces +Z with +Y up. A capital letter is 1 unit tall.
"""
import json
import math
import subprocess
from pathlib import Path

import bmesh
import bpy
from mathutils import Vector
from mathutils.geometry import delaunay_2d_cdt

FONT = "/usr/share/fonts/opentype/inter/Inter-Bold.otf"
MODELS = Path(__file__).resolve().parent
SOFT_HYPHEN = 0xAD
CHARACTERS = [chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x100)] if code != SOFT_HYPHEN]
CHARACTERS += "–—‘’“”…"
HALF_DEPTH = 0.05


def winding(rings, point):
    turned = sum((a - point).angle_signed(b - point) for ring in rings for a, b in zip(ring, ring[1:] + ring[:1]))
    return round(turned / math.tau)


def solid_of(rings):
    """The rings filled and extruded. Blender's own fill would leave holes where strokes overlap."""
    points, edges = [], []
    for ring in rings:
        edges += [(len(points) + i, len(points) + (i + 1) % len(ring)) for i in range(len(ring))]
        points += ring
    points, _, triangles, *_ = delaunay_2d_cdt(points, edges, [], 0, 1e-5)
    solid = bmesh.new()
    vertices = [solid.verts.new((*point, -HALF_DEPTH)) for point in points]
    for a, b, c in triangles:
        if winding(rings, (points[a] + points[b] + points[c]) / 3):
            solid.faces.new([vertices[a], vertices[b], vertices[c]])
    bmesh.ops.delete(solid, geom=[vertex for vertex in vertices if not vertex.link_faces])
    for front in bmesh.ops.extrude_face_region(solid, geom=solid.faces[:])["geom"]:
        if isinstance(front, bmesh.types.BMVert):
            front.co.z = HALF_DEPTH
    bmesh.ops.recalc_face_normals(solid, faces=solid.faces)
    bmesh.ops.dissolve_limit(solid, angle_limit=0.001, verts=solid.verts, edges=solid.edges)
    assert all(edge.is_manifold for edge in solid.edges)
    return solid


def export(solid, path):
    mesh = bpy.data.meshes.new(path.stem)
    solid.to_mesh(mesh)
    holder = bpy.data.objects.new(path.stem, mesh)
    bpy.context.collection.objects.link(holder)
    bpy.ops.wm.obj_export(filepath=str(path), forward_axis="Y", up_axis="Z",
                          export_uv=False, export_normals=False, export_materials=False)
    bpy.data.objects.remove(holder)


def letter(character, font, size):
    text = bpy.data.curves.new("letter", "FONT")
    text.body, text.font, text.size, text.resolution_u = character, font, size, 6
    text.fill_mode = "NONE"
    holder = bpy.data.objects.new("letter", text)
    bpy.context.collection.objects.link(holder)
    contours = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    rings = [[]]
    for start, end in (edge.vertices for edge in contours.edges):
        rings[-1].append(contours.vertices[start].co.xy)
        if end < start:
            rings.append([])
    bpy.data.objects.remove(holder)
    return solid_of(rings[:-1])


def mark():
    """A disc with three towers cut out of it."""
    disc = [(0.5 * math.cos(i * math.tau / 64), 0.5 * math.sin(i * math.tau / 64)) for i in range(64)]
    towers = [[(x - 0.075, -0.25), (x + 0.075, -0.25), (x + 0.075, right), (x - 0.075, left)]
              for x, left, right in [(-0.23, -0.04, 0.04), (0, 0.25, 0.35), (0.23, 0.17, 0.09)]]
    return solid_of([[Vector(point) for point in ring] for ring in [disc[::-1], *towers]])


def shaped(lines):
    """Each line's glyphs from HarfBuzz, because Blender does not read OpenType kerning."""
    command = ["hb-shape", "--output-format=json", "--show-extents", "--features=-calt,-liga,-ccmp",
               "--text-file=-", FONT]
    output = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    return dict(zip(lines, map(json.loads, output.stdout.splitlines())))


def metrics():
    glyphs = shaped(CHARACTERS + [first + second for first in CHARACTERS for second in CHARACTERS])
    per_unit = 1000 / glyphs["H"][0]["yb"]
    lines = ["# In thousandths of a capital's height: code point, advance, then NEXT:KERNING pairs."]
    for first in CHARACTERS:
        advance = glyphs[first][0]["ax"]
        kerning = {second: round((glyphs[first + second][0]["ax"] - advance) * per_unit) for second in CHARACTERS}
        pairs = [f"{ord(second):x}:{shift}" for second, shift in kerning.items() if shift]
        lines.append(" ".join([f"{ord(first):x}", str(round(advance * per_unit)), *pairs]))
    return "\n".join(lines) + "\n"


def main():
    for leftover in list(bpy.data.objects):
        bpy.data.objects.remove(leftover)
    font = bpy.data.fonts.load(FONT)
    size = 1 / max(vertex.co.y for vertex in letter("H", font, 1).verts)
    for character in CHARACTERS:
        if not character.isspace():
            export(letter(character, font, size), MODELS / "glyphs" / f"{ord(character):x}.obj")
    (MODELS / "glyphs" / "metrics.txt").write_text(metrics())
    export(mark(), MODELS / "mark.obj")


main()
