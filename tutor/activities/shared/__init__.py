"""Pieces that several activities use."""
