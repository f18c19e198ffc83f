"""For each method: its figures, its network style and what its report says."""
