"""Starting a tournament, and following its pods and standings."""
