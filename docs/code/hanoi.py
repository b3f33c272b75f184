def hanoi(
    n: int,
    depart: str,
    arrivee: str,
    appui: str,
) -> None:
    if n == 0:
        return
    hanoi(n - 1, depart, appui, arrivee)
    trajet = f"de {depart} à {arrivee}"
    print("Déplacer disque", n, trajet)
    hanoi(n - 1, appui, arrivee, depart)


hanoi(3, "A", "C", "B")
