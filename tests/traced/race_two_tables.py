from collections import deque


def solution(board):
    n = len(board)
    across = [[10**9] * n for _ in range(n)]
    along = [[10**9] * n for _ in range(n)]
    queue = deque([(0, 0, True, 0), (0, 0, False, 0)])
    while queue:
        r, c, was_across, paid = queue.popleft()
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x, is_across = r + dr, c + dc, dr == 0
            if not (0 <= y < n and 0 <= x < n) or board[y][x]:
                continue
            total = paid + (100 if is_across == was_across else 600)
            if is_across and total < across[y][x]:
                across[y][x] = total
                queue.append((y, x, True, total))
            if not is_across and total < along[y][x]:
                along[y][x] = total
                queue.append((y, x, False, total))
    return min(across[-1][-1], along[-1][-1])
