"""Gene identifiers as symbols of the same or another species."""
