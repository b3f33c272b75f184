"""What a pupil's program needs in order to run outside the workshop."""

# Saved files hold this text, and it is removed when they are opened, so it never changes.
DEPLACER_FOR_PLAIN_PYTHON = """\
# Hors de l'atelier, deplacer affiche le déplacement.
def deplacer(depart, arrivee):
    print(depart, "->", arrivee)


"""
