"""`suites`: electronics suites, levels of information and EW dice (S1-S24)."""
