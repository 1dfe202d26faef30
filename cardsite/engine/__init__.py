"""The rules of both games in plain Python: no Django, clock, database or randomness of its own."""
