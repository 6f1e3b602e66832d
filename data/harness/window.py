"""The task that plays a pupil's window twice, to win and to lose, and tells what it said."""
import sys
from typing import Any, Optional

from harness import limits, stops
from harness.explain_window import called_commands, last_name, nodes_of, place_of_callback
from harness.program import Program
from harness.stops import Event, Send
from harness.values import encode, valid_text
from harness.window_play import Window
from harness.window_user import User
from harness.window_words import Answer, Words

LONGEST_SAYING = 1000
MOST_BUTTONS = 4


def saying(answer: Answer, other: Answer) -> str:
    """What the window said, or else how it changed."""
    lines = [line for line in answer.lines if line in answer.new_lines
             or line not in other.lines and not any(map(str.isdigit, line))]
    text = " / ".join(lines or sorted(look for look in answer.looks if look.startswith("#")))
    return valid_text(text[:LONGEST_SAYING])


def trouble_of(window: Window, users: list[User]) -> Optional[Event]:
    """The first thing that went wrong: a lack of ours, or else an error."""
    if lacked := [what for user in users for what in user.lacked]:
        return {"name": "unjudged", "obstacle": "lack", "text": valid_text(lacked[0][:LONGEST_SAYING])}
    # With no game on show, the errors of the controls that were tried are what kept it from starting.
    errors = [error for user in users
              for error in user.sure_errors or (user.errors if user.obstacle in ("no_grid", "no_game") else ())]
    for error in errors[:1]:
        event = {"file": window.job["window"]} | stops.explained(error, window.files) | place_of_callback(error, window.files)
        is_sure = event["stop"] in ("raised", "assertion", "unwritten", "recursion")
        is_sure = is_sure and (any(user.sure_errors for user in users) or isinstance(error, (NameError, AttributeError)))
        return event | ({"name": "failed"} if is_sure else {"name": "unjudged", "obstacle": "stopped"})
    return None


def verdict_on(window: Window, sets_variables: bool) -> Event:
    user, winning = window.play(True, sets_variables)
    other, losing = window.play(False, sets_variables) if winning else (user, None)
    if "pygame" in sys.modules and other.obstacle == "no_window":
        return {"name": "unjudged", "obstacle": "pygame"}
    verdict: Event = {"name": "unjudged", "obstacle": other.obstacle}
    if winning and losing:
        name = Words(window.plan.won, window.plan.lost).verdict(winning, losing)
        is_doubtful = limits.is_made_up and name != "works"
        verdict = {"name": "unjudged" if is_doubtful else name, "obstacle": "unclear",
                   "said": {"winning": saying(winning, losing), "losing": saying(losing, winning)}}
    if user.is_deaf and verdict["name"] == "same":
        verdict["cause"] = {"key": "marking.cause.deaf_cells", "values": {}}
    # An error that comes after a right answer has not kept the user from reading it.
    if verdict["name"] != "works" or not all(verdict["said"].values()):
        verdict |= trouble_of(window, [user, other]) or {}
    if user.is_guessing and verdict["name"] in ("same", "failed"):
        return {"name": "unjudged", "obstacle": "no_button"}
    return verdict


def best_verdict(window: Window, sets_variables: bool) -> Event:
    """Several buttons may bear the name, such as one that validates a setting. The most telling one counts."""
    verdicts: list[Event] = []
    for window.button_rank in range(MOST_BUTTONS):
        verdicts.append(verdict_on(window, sets_variables))
        if verdicts[-1]["name"] == "works" or window.button_rank + 1 >= window.button_count:
            break
    return min(verdicts, key=lambda verdict: ("works", "wrong", "unjudged", "failed", "same").index(verdict["name"]))


def wrong_function_used(window: Window) -> str:
    """One of the exercise's functions that the window names, and that is neither right nor replaced."""
    used = set(map(last_name, nodes_of(window.files[window.job["window"]])))
    suspects = used.difference(window.job["right"], [window.plan.function])
    return next((name for name in window.job["names"] if name in suspects), "")


def run(job: dict[str, Any], send: Send) -> None:
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    path = job["window"]
    if fault := Program(job["files"][path], path).fault:
        send(stops.syntax_fault(fault, job["files"]) | {"event": "window", "name": "failed", "file": path})
        return
    window = Window(job, send)
    window.add_program(window.main, window.read(window.main).tree)
    verdict = best_verdict(window, not window.games and not window.is_by_keys)
    has_words = window.plan.won or window.plan.lost
    if verdict["name"] == "unjudged" and verdict["obstacle"] in ("no_grid", "stuck") and not has_words:
        verdict = best_verdict(window, True)
    for line, name in list(called_commands(job["files"][path]))[:1] if verdict["name"] != "works" else ():
        if not verdict.get("cause") or verdict["name"] == "same":
            verdict["cause"] = {"key": "marking.cause.called_command", "values": {"name": name, "line": str(line)}}
    if verdict["name"] in ("wrong", "same", "failed") and not verdict.get("cause") and (name := wrong_function_used(window)):
        verdict["cause"] = {"key": "marking.cause.wrong_function", "values": {"name": name}}
    send({"stop": "raised"} | verdict | {"event": "window", "puzzle": encode(window.puzzle)})
