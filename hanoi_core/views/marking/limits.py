"""How much a teacher may drop at once. The page states these figures from here."""

FILES = 5_000  # those inside archives included
ARCHIVE_MEGABYTES = 300  # it may hold pictures and documents, which are not unpacked
UNPACKED_MEGABYTES = 200
NESTING = 4  # archives within archives
PARTS = 40  # programs and games of one hand-in: each may become a column
