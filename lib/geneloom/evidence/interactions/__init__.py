"""Interaction databases as a scored interactome."""
