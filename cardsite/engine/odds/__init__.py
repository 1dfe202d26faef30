"""Exact odds for blackjack. docs/coach.md explains the method, module by module."""
