"""Makes layers.ttf, a COLRv1 font of one emoji: a red square with three marks. Needs fontTools."""
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.otTables import PaintFormat as Paint

RED, GREEN, BLUE = range(3)


def solid(colour, alpha=1):
    return (Paint.PaintSolid, colour, alpha)


def square(fill):
    return (Paint.PaintGlyph, fill, "square")


stops = {"ColorStop": [(0, GREEN), (1, BLUE)]}
gradient = (Paint.PaintRadialGradient, stops, 0, 0, 0, 0, 0, 800)
top_left = (Paint.PaintScaleUniformAroundCenter, square(solid(GREEN)), 0.5, 0, 800)
top_right = (Paint.PaintTransform, square((Paint.PaintTranslate, gradient, 900, 0)), (0.5, 0, 0, 0.5, 400, 400))
bottom_right = (Paint.PaintScaleUniform, (Paint.PaintTranslate, square(solid(BLUE, 0.5)), 800, 0), 0.5)
picture = (Paint.PaintColrLayers, [square(solid(RED)), top_left, top_right, bottom_right])

pen = TTGlyphPen(None)
pen.moveTo((0, 0))
for corner in (0, 800), (800, 800), (800, 0):
    pen.lineTo(corner)
pen.closePath()
glyphs = {".notdef": TTGlyphPen(None).glyph(), "emoji": TTGlyphPen(None).glyph(), "square": pen.glyph()}

font = FontBuilder(1000)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({0x1F7E5: "emoji"})
font.setupGlyf(glyphs)
font.setupHorizontalMetrics({name: (800, 0) for name in glyphs})
font.setupHorizontalHeader(ascent=800, descent=-200)
font.setupNameTable({"familyName": "Layers", "styleName": "Regular"})
font.setupCPAL([[(1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)]])
font.setupCOLR({"emoji": (Paint.PaintComposite, square(solid(BLUE)), "soft_light", picture)})
font.save("layers.ttf")
