package skyline.internal.lettering;

import org.locationtech.jts.geom.Geometry;

/** An area painted in one colour, whose brightness runs from 0 to 1. */
record Layer(Geometry area, double brightness) {}
