"""Trains the streaming tracker. Nothing here is imported to serve it."""
