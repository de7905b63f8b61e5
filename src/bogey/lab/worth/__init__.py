"""What each sensor option is worth: one side plays without it, and both adapt."""
