"""The pile games: Egyptian Rat Screw, and through its rules Slapjack and Beggar-My-Neighbour."""
