"""The bot lab, a bot that mimics the player, and saving a bot."""
