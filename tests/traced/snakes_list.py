from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        rolls = [-1] * (n * n + 1)
        rolls[1] = 0
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square == n * n:
                return rolls[square]
            for land in range(square + 1, min(square + 6, n * n) + 1):
                up, along = divmod(land - 1, n)
                jump = board[n - 1 - up][n - 1 - along if up % 2 else along]
                rest = land if jump == -1 else jump
                if rolls[rest] == -1:
                    rolls[rest] = rolls[square] + 1
                    queue.append(rest)
        return -1
