"""Network exchange formats, each read and written by one module."""
