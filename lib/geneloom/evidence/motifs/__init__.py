"""Scoring motifs, and finding their sites."""
