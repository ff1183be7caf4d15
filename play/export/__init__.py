"""A replay as one web page, to keep or to send to a friend."""
