"""Calls a submission on each board of standard input, and writes a line for each to the answers file."""

import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

# What LeetCode imports unasked. The builtins come last, so that math's pow does not replace theirs.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing builtins"


def load(source: str, name: str) -> Callable[..., object]:
    names: dict[str, Any] = {"__name__": "solution"}
    for module in MODULES.split():
        exec(f"from {module} import *\nimport {module}", names)  # noqa: S102
    exec(compile(Path(source).read_bytes(), source, "exec"), names)  # noqa: S102
    if hasattr(names.get("Solution"), name):
        return lambda *arguments: getattr(names["Solution"](), name)(*arguments)
    if name not in names:
        raise NameError(f"name '{name}' is not defined")
    function: Callable[..., object] = names[name]
    return function


def run(source: str, name: str, takes_size: str, answers_path: str) -> None:
    numbers = map(int, sys.stdin.read().split())
    solve = load(source, name)
    with open(answers_path, "w", encoding="utf-8") as answers:
        print("ready", file=answers, flush=True)
        for rows in numbers:
            columns = next(numbers)
            board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
            answer = solve(rows, columns, board) if takes_size == "1" else solve(board)
            sys.stdout.flush()
            print(str(answer).replace("\n", " "), file=answers, flush=True)


def report(failure: threading.ExceptHookArgs) -> None:
    """Prints the traceback without the harness's own frames."""
    frames = [frame for frame in traceback.extract_tb(failure.exc_traceback) if frame.filename == sys.argv[1]]
    lines = traceback.format_list(frames[-6:]) + traceback.format_exception_only(failure.exc_type, failure.exc_value)
    sys.stderr.write("".join(lines))


if __name__ == "__main__":
    # The judges allow deep recursion, which needs a thread with a large stack.
    sys.setrecursionlimit(200_000)
    threading.stack_size(200 << 20)
    threading.excepthook = report
    thread = threading.Thread(target=run, args=sys.argv[1:])
    thread.start()
    thread.join()
