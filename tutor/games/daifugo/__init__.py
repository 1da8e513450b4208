"""Daifugō: the climbing game in which the first to shed every card grows rich."""
