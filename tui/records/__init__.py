"""The parts of the records screen: its tabs, plots and headline figures."""
