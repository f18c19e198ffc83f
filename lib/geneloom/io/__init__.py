"""Reading tables and networks, and writing result folders."""
