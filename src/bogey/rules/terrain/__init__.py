"""Bodies, dust and debris (F6-F10). All of it is public."""
