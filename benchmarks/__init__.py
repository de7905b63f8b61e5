"""How fast Bogey is. Run `python -m benchmarks --help` from the checkout."""
