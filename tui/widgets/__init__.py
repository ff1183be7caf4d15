"""The parts that screens are built from. They draw views, and decide nothing."""
