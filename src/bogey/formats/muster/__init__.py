"""Secret fleets: what is on sale, and a side's purchases as text, from a file and in a report."""
