"""The drills and the quizzes."""
