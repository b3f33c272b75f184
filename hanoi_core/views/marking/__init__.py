"""Marks a class's files. It runs in the engine's worker, and executes no pupil's code.

Glossary
    part    one program or game of a file
    column  the task that a part answers: an exercise and its rules, a free program, or a level
    record  what a runner says that a program did; it may be forged or malformed
    mark    the report on a part, with the few words that its cell shows
"""
