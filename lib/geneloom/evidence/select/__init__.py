"""The strongest genes of differential expression and screen results."""
