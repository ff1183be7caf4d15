"""Play over a network: the host's room and server, the guest's client, and their messages."""
