"""Manni, the Icelandic trick-taking game for three."""
