"""What many replays say about a person: records, ratings, rank and a bot that mimics them."""
