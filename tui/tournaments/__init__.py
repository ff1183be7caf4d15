"""The parts of the bracket screen: the pods, the standings and the champion."""
