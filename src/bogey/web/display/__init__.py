"""The public display: what the rules make public, large enough for a projector."""
