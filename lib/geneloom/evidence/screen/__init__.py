"""From the read counts of a pooled screen to its hits."""
