"""How the default bot uses each sensor system."""
