"""The replay's page. `bogey.draw.replay` builds what is on it."""
