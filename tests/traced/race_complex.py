from collections import defaultdict


def solution(board):
    n = len(board)
    free = {complex(r, c) for r in range(n) for c in range(n) if board[r][c] == 0}
    dist = defaultdict(lambda: 10**9)
    level = [(0j, 1, 0), (0j, 1j, 0)]
    while level:
        following = []
        for place, facing, cost in level:
            for way in 1, 1j, -1, -1j:
                new = cost + (100 if way == facing else 600)
                state = (int((place + way).real), int((place + way).imag), str(way))
                if place + way in free and new < dist[state]:
                    dist[state] = new
                    following.append((place + way, way, new))
        level = following
    return min(cost for state, cost in dist.items() if state[:2] == (n - 1, n - 1))
