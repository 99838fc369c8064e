MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
cost = []


def solution(board):
    global cost
    n = len(board)
    walls = [[1] * (n + 2)] + [[1, *row, 1] for row in board] + [[1] * (n + 2)]
    cost = [[[999999] * 4 for _ in range(n + 2)] for _ in range(n + 2)]
    # The first step counts as a corner, which is taken off at the end.
    stack = [(1, 1, -1, 0)]
    while stack:
        y, x, facing, paid = stack.pop()
        for way, (dy, dx) in enumerate(MOVES):
            total = paid + (100 if way == facing else 600)
            if not walls[y + dy][x + dx] and total < cost[y + dy][x + dx][way]:
                cost[y + dy][x + dx][way] = total
                stack.append((y + dy, x + dx, way, total))
    return min(cost[n][n]) - 500
