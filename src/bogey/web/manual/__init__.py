"""The manual, served from the Markdown that the repository shows."""
