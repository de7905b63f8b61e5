"""The `bogey` command."""
