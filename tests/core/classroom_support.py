"""A pupil's page and a teacher's marking, through the requests that the pages make."""

from hanoi_core.classroom.activity import Activity
from hanoi_core.classroom.handed_in import read_hand_in
from hanoi_core.classroom.packing import write_link
from hanoi_core.classroom.steps import pair, steps_of
from hanoi_core.puzzle.search import ignore_progress
from hanoi_core.runner_api import HANDLERS
from hanoi_core.views import hand_in
from hanoi_core.views.activity import page
from hanoi_core.views.activity.address import read_link
from hanoi_core.views.lab import actions
from hanoi_core.views.marking import step as marking
from site_hooks import activities

CATALOGUE = activities.catalogue()


def played(board, gestures="", seconds_each=1):
    """The game's text after turns such as `AB`, and actions such as `undo` or `step`."""
    game = board.view(CATALOGUE)["game"]
    for rank, word in enumerate(gestures.split(), 1):
        action = {"type": "play", "turn": word} if word.isupper() else {"type": word, "count": 1}
        now = 10**12 + rank * seconds_each * 1_000
        request = {"lab": "", "game": game, "early": [], "action": action, "now": now}
        game = actions.answer(request, ignore_progress)["game"]
    return game


class PupilPage:
    def __init__(self, link):
        self.link = link
        reply = page.answer({"address": link, "catalogue": CATALOGUE}, ignore_progress)
        self.works = list(map(_blank_work, reply["activity"]["steps"]))

    @classmethod
    def of(cls, *parts):
        return cls(write_link(Activity(parts))[1:])

    def do(self, *texts):
        for work, text in zip(self.works, texts, strict=False):
            work["text"] = text
        return self

    def hand_in(self, name="Zoé"):
        return self._ask(type="write", name=name, title="", saved_at="2027-01-15T18:30:05+01:00")

    def reopen(self, file):
        return self._ask(type="open", file=file)

    def _ask(self, **request):
        own = {"link": self.link, "works": self.works, "catalogue": CATALOGUE}
        return hand_in.answer({**request, "page": own}, ignore_progress)


def _blank_work(step):
    task = step["task"]
    stated = f"{task['exercise']} {task['variant']}" if "exercise" in task else task.get("name", "")
    work = {"kind": task["kind"], "key": step["name"], "title": step["title"], "task": stated}
    return {**work, "text": task.get("game", "")}


def teachers_marks(file, runs=True):
    """Each step of the file's activity, with its mark."""
    handed = read_hand_in(file)
    steps = steps_of(read_link(handed.link)[0], CATALOGUE)
    for step, work in zip(steps, pair(handed.works, steps)[0], strict=True):
        request = {"fields": step.column(CATALOGUE)["fields"], "catalogue": CATALOGUE}
        request |= {"text": work.text, "version": work.version, "is_cut": work.is_cut}
        mark = marking.answer(request)["mark"]
        if runs and mark["run"]:
            reply = HANDLERS["transcribe"]({"task": mark["run"]}, lambda seconds: None)
            mark = marking.answer(request | {"transcript": reply["transcript"]})["mark"]
        yield step, mark
