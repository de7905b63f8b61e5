"""Orders as text: reading them, writing them, and saying them back in plain words."""
