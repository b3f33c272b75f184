"""The replay of a pupil's program, in the linked views."""
