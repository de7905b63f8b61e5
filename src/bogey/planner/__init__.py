"""Drafting a seat's orders, with the odds of each. It needs a view, and no server or game file."""
