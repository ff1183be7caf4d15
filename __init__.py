"""Screw Your Neighbor and Egyptian Rat Screw for the terminal.

The only public Python module is `screwball.plugin`. Everything else may change.
"""

__version__ = "1.3.0"
