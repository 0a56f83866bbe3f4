"""The designer's report on Fringers: a sweep of set-ups, as CSV and as a page of charts."""
