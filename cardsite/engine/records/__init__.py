"""A game's record: the format, and the check that a record agrees with its seeds and its rules."""
