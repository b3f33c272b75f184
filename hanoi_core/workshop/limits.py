"""How far a program may go. The page states these figures from here."""

LINES = 600_000  # run by the program itself, or by all the cases of an exercise
LINES_FOR_A_CALL = 3  # following a call takes about as long as that many
SPARE_LINES = 200_000  # for each thing tried after that, such as the other sizes
SECONDS = 15  # for a whole verdict, which is then withheld
SILENT_SECONDS = 3  # inside one operation; the page then ends the worker
IMPORT_SECONDS = 30  # on top of those, for imports
DEPTH = 1_000  # Python's own default
RAISED_DEPTH = 5_000  # the most that `sys.setrecursionlimit` can ask for
INDIRECT_DEPTH = 250  # calls made through C code, which use the browser's own stack
MOVES = 5_000
OUTPUT_LINES = 20_000
OUTPUT_CHARACTERS = 1_000_000
FILE_BYTES = 100_000
NOTEBOOK_BYTES = 2_000_000  # with its text, outputs and pictures
MEMORY_MEGABYTES = 256  # enforced by the worker
RECORDED_CALLS = 50_000  # later calls still run, but are not told apart
SHOWN_CALLS = 2_000  # in the view of a recursion
SNAPSHOTS = 20_000  # later changes to the stacks are not noted
DISCS = 1_000  # a larger number is not taken for a number of discs
BOARD_DISCS = 10  # taller towers are judged, but not replayed
