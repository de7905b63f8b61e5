"""The parts of `bogey mail`: writing to each side, reading the replies, and the mail server."""
