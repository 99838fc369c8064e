from collections import deque


def solution(board):
    n, best, costs = len(board), {}, []
    queue = deque([(0, 0, None, 0)])
    while queue:
        row, col, facing, cost = queue.popleft()
        if row == col == n - 1:
            costs.append(cost)
        for way in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = row + way[0], col + way[1]
            new = cost + (100 if facing in (None, way) else 600)
            state = (r, c, way)
            if 0 <= r < n and 0 <= c < n and not board[r][c] and new < best.get(state, 10**9):
                best[state] = new
                queue.append((r, c, way, new))
    return min(costs)
