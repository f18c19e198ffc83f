"""Tools for any network: extract and compare."""
