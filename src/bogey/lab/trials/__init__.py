"""Battles in bulk: who plays whom, on which workers, and the sums that come back."""
