"""A campaign on disk: a game file for each battle, each naming the one before it."""
