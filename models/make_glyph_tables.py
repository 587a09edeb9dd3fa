"""Makes the glyph tables: the letters of Inter that the lettering uses, as polygons with kerning.

    apt-get install fonts-inter python3-fonttools python3-pyclipper
    python3 models/make_glyph_tables.py [FOLDER_OF_INTER_OTF_FILES]

A table is a run of big-endian numbers, laid out to be searched without being parsed. Lengths are in
2048ths of a capital's height, and each number is a signed 16-bit one unless it says otherwise.

    header    the number of glyphs, of kerning rows and of kerning columns
    glyphs    by code point: code point (unsigned), advance, kerning row, kerning column, and the
              offset of its shape in the file (32 bits)
    kerning   by row, then column: the first glyph of a pair gives the row, the second the column
    shapes    the number of rings; for each ring, the number of points, then each point's x and y
              as a step from the point before. Rings do not overlap, and holes run clockwise.
"""
import math
import struct
import sys
import unicodedata
from pathlib import Path

import pyclipper
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

FONTS = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype/inter")
MODELS = Path(__file__).resolve().parent
UNITS_PER_CAPITAL = 2048
CURVE_TOLERANCE = 0.0015 * UNITS_PER_CAPITAL  # under a third of a pixel in capitals 200 pixels tall
BLOCKS = [
    (0x0020, 0x036F),  # Latin, its extensions, phonetic letters and combining accents
    (0x0370, 0x052F),  # Greek and Cyrillic
    (0x1E00, 0x1FFF),  # more Latin, with Vietnamese, and polytonic Greek
    (0x2010, 0x203A),  # punctuation
    (0x20A0, 0x20BF),  # currencies
]
SYMBOLS = "№™←↑→↓−≈≤≥■□▲▼●★♥✓"
HEADER, GLYPH = struct.Struct(">3h"), struct.Struct(">H3hi")


class PolygonPen(BasePen):
    def __init__(self, glyph_set):
        super().__init__(glyph_set)
        self.rings = []

    def _moveTo(self, point):
        self.rings.append([point])

    def _lineTo(self, point):
        self.rings[-1].append(point)

    def _curveToOne(self, *controls):
        curve = [self._getCurrentPoint(), *controls]
        steps = 1
        while any(stray(curve, i / steps, (i + 1) / steps) > CURVE_TOLERANCE for i in range(steps)):
            steps += 1
        self.rings[-1] += [cubicPointAtT(*curve, (i + 1) / steps) for i in range(steps)]


def stray(curve, start, end):
    """How far that part of the curve lies from its chord."""
    (x0, y0), *inner, (x1, y1) = (cubicPointAtT(*curve, start + (end - start) * i / 4) for i in range(5))
    chord = math.hypot(x1 - x0, y1 - y0) or 1
    return max(abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / chord for x, y in inner)


def shape(glyph_set, name):
    pen = PolygonPen(glyph_set)
    glyph_set[name].draw(pen)
    rings = [[(round(x), round(y)) for x, y in ring] for ring in pen.rings]
    rings = pyclipper.SimplifyPolygons(rings, pyclipper.PFT_NONZERO) if rings else []
    numbers = [len(rings)]
    for ring in rings:
        numbers.append(len(ring))
        for (x0, y0), (x, y) in zip([(0, 0), *ring], ring):
            numbers += [x - x0, y - y0]
    return shorts(numbers)


def kerning_row(font, first, names):
    """The kerning of one glyph before each of the others. The first subtable to know a pair decides."""
    found = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable if lookup.LookupType == 2 else []:
            if first not in table.Coverage.glyphs:
                continue
            if table.Format == 1:
                records = table.PairSet[table.Coverage.glyphs.index(first)].PairValueRecord
                pairs = {record.SecondGlyph: record for record in records}
            else:
                records = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
                pairs = {name: records[table.ClassDef2.classDefs.get(name, 0)] for name in names}
            found = pairs | found
    return tuple(getattr(found[name].Value1, "XAdvance", 0) if name in found else 0 for name in names)


def distinct(rows):
    """The different rows, and the place of each given row among them."""
    places = {}
    return places, [places.setdefault(row, len(places)) for row in rows]


def shorts(numbers):
    return struct.pack(f">{len(numbers)}h", *numbers)


def glyph_table(font):
    assert font["OS/2"].sCapHeight == UNITS_PER_CAPITAL
    cmap, glyph_set = font.getBestCmap(), font.getGlyphSet()
    wanted = {code for first, last in BLOCKS for code in range(first, last + 1)} | set(map(ord, SYMBOLS))
    codes = sorted(code for code in wanted & cmap.keys() if unicodedata.category(chr(code))[0] != "C")
    names = [cmap[code] for code in codes]
    rows, row_of = distinct(kerning_row(font, name, names) for name in names)
    columns, column_of = distinct(zip(*rows))
    kerning = shorts([value for row in zip(*columns) for value in row])
    start = HEADER.size + GLYPH.size * len(codes) + len(kerning)
    glyphs, shapes = b"", b""
    for code, name, row, column in zip(codes, names, row_of, column_of):
        drawn = shape(glyph_set, name)
        if drawn not in shapes:
            shapes += drawn
        glyphs += GLYPH.pack(code, glyph_set[name].width, row, column, start + shapes.index(drawn))
    return HEADER.pack(len(codes), len(rows), len(columns)) + glyphs + kerning + shapes


for weight in "Regular", "Bold":
    (MODELS / f"inter-{weight.lower()}.glyphs").write_bytes(glyph_table(TTFont(FONTS / f"Inter-{weight}.otf")))
