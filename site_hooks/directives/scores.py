"""`/// scores | name`: the class's table, shown while the lab of that name is without help."""

from site_hooks.directives.widget import Widget


class Scores(Widget):
    NAME = "scores"
    ARGUMENT = True
