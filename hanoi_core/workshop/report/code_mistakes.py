"""The name and the advice for each mistake that `judge.code_mistakes` finds."""

CODE_MISTAKES = {
    "early_return": (
        "Un `return` qui arrive trop tôt",
        "`return` termine la fonction : les lignes qui le suivent dans ce bloc ne sont jamais"
        " exécutées. Un appel récursif qui ne fait que déplacer des disques s'écrit sans `return`.",
    ),
    "open_base_case": (
        "Un cas de base sans `return` ni `else`",
        "après ce `if`, la fonction continue, et s'appelle encore. Terminez ce cas par `return`,"
        " ou placez la suite dans un `else`.",
    ),
    "blank": (
        "Des `...` encore à remplacer",
        "ces trois points marquent un endroit à compléter. Écrivez ce qui manque, ou effacez-les.",
    ),
    "caret": (
        "Une puissance écrite avec `^`",
        "en Python, `^` n'est pas la puissance, mais le « ou exclusif ». Écrivez `2 ** n`.",
    ),
    "range_for_list": (
        "Un `range` à la place d'une liste",
        "`range(…)` n'est pas une liste, et on ne peut ni y empiler ni en dépiler. Écrivez"
        " `list(range(…))`, sans autres crochets.",
    ),
    "other_deplacer": (
        "`deplacer` à la place de `self.deplacer_disque`",
        "seule la méthode `deplacer_disque` change les piles. Appelez `self.deplacer_disque(…)`.",
    ),
}
