"""Runs a pupil's program, reads its moves, judges them and reports. Start at `runner_api.handle`.

Glossary
    recording  what a program did: its calls, what it printed, how it ended
    session    what the runs of one verdict share, such as the pupil's replies
    origin     the call and the line that something came from
    claim      a move as the program states it, between its own names for two pegs
    attempt    claims played on a tower, by the rules, up to the first refusal
    evidence   a recording with the attempts found in it
    note       a fact for the pupil, which `report.messages` puts into French
"""
