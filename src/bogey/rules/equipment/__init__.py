"""One module for each piece of equipment. `bogey.rules.catalogue` finds whatever is here."""
