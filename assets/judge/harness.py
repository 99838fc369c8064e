"""Calls a submission on each board of standard input, and writes a line for each to the answers file.

The first line says that the submission has loaded, and then what the judge would not take in it.
"""

import os
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

# What LeetCode imports unasked. The builtins come last, so that math's pow does not replace theirs.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing builtins"
# No right answer goes deeper, and endless recursion must end before the stack or the memory does.
DEEPEST = 100_000

Board = list[list[int]]


class Job(NamedTuple):
    source: str
    function: str
    takes_size: str
    is_leetcode: str
    answers: str


def load(job: Job, advice: list[str]) -> Callable[[Board], object]:
    """Runs the file as a fresh module, and finds its function."""
    module = types.ModuleType("solution")
    module.__file__ = job.source
    sys.modules["solution"] = module
    names = vars(module)
    if job.is_leetcode == "1":
        for name in MODULES.split():
            exec(f"from {name} import *\nimport {name}", names)  # noqa: S102
    exec(compile(Path(job.source).read_bytes(), job.source, "exec", dont_inherit=True), names)  # noqa: S102
    advice += [f"helper:{name}" for name in helpers()]
    solve = find(job, names, advice)
    if job.takes_size == "1":
        return lambda board: solve(len(board), len(board[0]), board)
    return solve


def find(job: Job, names: dict[str, Any], advice: list[str]) -> Callable[..., object]:
    """LeetCode calls a method of Solution, and Programmers a plain function."""
    owners = [value for value in names.values() if isinstance(value, type) and hasattr(value, job.function)]
    owners.sort(key=lambda owner: owner.__name__ != "Solution")
    if callable(names.get(job.function)) and not (job.is_leetcode == "1" and owners):
        if job.is_leetcode == "1":
            advice.append(f"in-solution:{job.function}")
        function: Callable[..., object] = names[job.function]
        return function
    if not owners:
        raise NameError(f"name '{job.function}' is not defined")
    if job.is_leetcode != "1":
        advice.append(f"top-level:{job.function}")
    elif owners[0].__name__ != "Solution":
        advice.append(f"in-solution:{job.function}")
    return lambda *arguments: getattr(owners[0](), job.function)(*arguments)


def helpers() -> list[str]:
    """The modules that were imported from the folder in which the submission lies."""
    folder = os.environ.get("PATHBOARD_BESIDE")
    if not folder:
        return []
    found = []
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__file__", None)
        if file and Path(file).with_suffix("") in (Path(folder, *name.split(".")), Path(folder, name, "__init__")):
            found.append(name)
    return found


def boards() -> Iterator[Board]:
    numbers = map(int, sys.stdin.read().split())
    for rows in numbers:
        columns = next(numbers)
        yield [[next(numbers) for _ in range(columns)] for _ in range(rows)]


def answer_each(job: Job) -> None:
    waiting = list(boards())
    advice: list[str] = []
    solve = load(job, advice)
    with open(job.answers, "w", encoding="utf-8") as answers:
        print("ready", *advice, sep="\t", file=answers, flush=True)
        for board in waiting:
            answer = solve(board)
            sys.stdout.flush()
            print(str(answer).replace("\n", " "), file=answers, flush=True)


def describe(error: BaseException, source: str) -> str:
    """The error under the last few of the submission's own lines. Only those are looked up."""
    places = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename == source:
            places.append((step.tb_lineno, code.co_name))
        step = step.tb_next
    latest = list(dict.fromkeys(reversed(places[-50:])))[:6]
    frames = [traceback.FrameSummary(source, line, name) for line, name in reversed(latest)]
    return "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error))


def start(work: Callable[[Job], None]) -> None:
    """The judges allow deep recursion, which needs a thread with a large stack."""
    job = Job(*sys.argv[1:])
    # Last, so that a file beside the submission does not hide a module of Python's own.
    if beside := os.environ.get("PATHBOARD_BESIDE"):
        sys.path.append(beside)
    set_limit = sys.setrecursionlimit
    set_limit(DEEPEST)
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, DEEPEST))

    def work_or_report() -> None:
        try:
            work(job)
        except Exception as error:  # noqa: BLE001
            sys.stdout.flush()
            print(describe(error, job.source), end="", file=sys.stderr, flush=True)
            # Freeing a hundred thousand frames would take longer than making them did.
            os._exit(0)

    threading.stack_size(250 << 20)
    thread = threading.Thread(target=work_or_report)
    thread.start()
    thread.join()


if __name__ == "__main__":
    start(answer_each)
