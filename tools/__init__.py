"""What a maintainer runs from a checkout."""
