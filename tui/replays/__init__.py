"""The browser, the review, and what the two games' viewers share."""
