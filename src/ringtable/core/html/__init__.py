"""What both games' HTML documents share: the outer page, its font, and SVG helpers."""
