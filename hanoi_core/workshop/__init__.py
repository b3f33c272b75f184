"""Runs a pupil's program, reads its moves, judges them and reports. Start at `loop.py`.

Glossary
    trial      one run that a judge asks for
    recording  what a trial did: its calls, what it printed, how it ended
    transcript the recordings of one verdict, as text for a judge in another interpreter
    origin     the call and the line that something came from
    claim      a move as the program states it, between its own names for two pegs
    attempt    claims played on a tower, by the rules, up to the first refusal
    evidence   a recording with the attempts found in it
    note       a fact for the pupil, which `report.messages` puts into French
"""
