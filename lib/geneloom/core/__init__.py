"""What every method shares: errors, options, compiled kernels and the parallel map."""
