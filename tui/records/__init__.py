"""The records: their page, tabs, plots and headline figures."""
