"""The campaign page, and the routes that lead from one battle to the next."""
