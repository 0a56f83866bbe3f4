"""The designer's report on Fringers: statistics over many set-ups, as CSV and as HTML."""
