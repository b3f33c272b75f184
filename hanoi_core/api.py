"""The page's one entry point: JSON text in, JSON text out."""

import json

from hanoi_core.endpoints import endpoint
from hanoi_core.errors import HanoiError
from hanoi_core.puzzle.search import OnProgress, ignore_progress


def handle(text: str, on_progress: OnProgress = ignore_progress) -> str:
    """Pass a request to the endpoint that its `view` names.

    The reply holds either `result`, or `error` with a French message.
    """
    request = json.loads(text)
    try:
        reply = {"result": endpoint(request.get("view", ""))(request, on_progress)}
    except HanoiError as error:
        reply = {"error": str(error)}
    return json.dumps(reply, separators=(",", ":"))
