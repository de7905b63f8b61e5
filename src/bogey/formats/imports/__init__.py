"""Other tools' ship files, read into our designs with a note of all that differs."""
