"""SVG, drawn once for the page, reports and print: maps, ship sheets, counters and the replay."""
