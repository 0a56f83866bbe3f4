"""What every other package may use: errors, limits, parsing, SVG and console output."""
