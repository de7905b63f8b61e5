"""A battle turn by turn, with what each side believed beside the truth."""
