import heapq


def solution(board):
    n = len(board)
    settled = {}
    heap = [(0, 0, 0, "across"), (0, 0, 0, "along")]
    while heap:
        cost, y, x, axis = heapq.heappop(heap)
        state = (y, x, axis)
        if state in settled:
            continue
        settled[state] = cost
        if y == x == n - 1:
            return cost
        for v, u, turn in (y, x + 1, "across"), (y + 1, x, "along"), (y, x - 1, "across"), (y - 1, x, "along"):
            if 0 <= v < n and 0 <= u < n and board[v][u] == 0:
                heapq.heappush(heap, (cost + (100 if turn == axis else 600), v, u, turn))
    return -1
