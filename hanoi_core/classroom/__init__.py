"""A teacher's activity, the file that a pupil hands in, and its marks."""
