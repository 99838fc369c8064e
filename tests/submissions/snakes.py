# LeetCode imports these names unasked.
# ruff: noqa: F821
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        jump = [-1]
        for up, row in enumerate(reversed(board)):
            jump += row[::-1] if up % 2 else row
        last, rolls, queue = len(jump) - 1, {1: 0}, deque([1])
        while queue:
            square = queue.popleft()
            for land in range(square + 1, min(square + 6, last) + 1):
                rest = land if jump[land] < 0 else jump[land]
                if rest not in rolls:
                    rolls[rest] = rolls[square] + 1
                    queue.append(rest)
        return rolls.get(last, -1)
