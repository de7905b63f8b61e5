"""Secrets that need a battle of their own. Each module here is found by `staging.staged`."""
