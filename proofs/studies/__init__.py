"""The studies behind the manual's findings. `python -m proofs.findings` plays them."""
