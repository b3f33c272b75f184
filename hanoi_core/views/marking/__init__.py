"""Marks a class's files. It runs in the engine's worker, and executes no pupil's code.

Glossary
    part        one program, game or answer of a file
    column      the step that a part answers, in the teacher's activity or outside any
    transcript  what a runner says that a program did; it may be forged or malformed
"""
