"""From screens and expression data to a network, the genes worth testing, and a control."""

__version__ = "0.1.0"
