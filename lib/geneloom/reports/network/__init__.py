"""How any network is drawn, and the result folders of the `network` steps."""
