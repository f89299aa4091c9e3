"""Levels, skills, institutions and production."""
