"""The print kit: black on white, on pages that fit both A4 and Letter."""
