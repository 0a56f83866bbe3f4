"""The Ring Game on paper: worksheets, a cut-out kit and a lesson guide, each one HTML file."""
