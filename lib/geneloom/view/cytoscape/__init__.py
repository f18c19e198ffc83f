"""The bridge to a running Cytoscape desktop. Nothing heavy is imported until it has answered."""
