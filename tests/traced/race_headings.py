from collections import deque


def solution(board):
    n = len(board)
    best = [[[10**9] * 4 for _ in range(n)] for _ in range(n)]
    queue = deque([(0, 0, 0, 0), (0, 0, 1, 0)])
    while queue:
        row, col, facing, cost = queue.popleft()
        for way, (down, right) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            r, c = row + down, col + right
            new = cost + (100 if way == facing else 600)
            if 0 <= r < n and 0 <= c < n and not board[r][c] and new < best[r][c][way]:
                best[r][c][way] = new
                queue.append((r, c, way, new))
    return min(best[-1][-1])
