def solution(board):
    n = len(board)
    price = [[[float("inf")] * n for _ in range(n)] for _ in range(2)]

    def drive(y, x, axis, paid):
        if y < 0 or x < 0 or y == n or x == n or board[y][x] or paid >= price[axis][y][x]:
            return
        price[axis][y][x] = paid
        for step in 1, -1:
            drive(y, x + step, 0, paid + (1 if axis == 0 else 6))
            drive(y + step, x, 1, paid + (1 if axis == 1 else 6))

    drive(0, 1, 0, 1)
    drive(1, 0, 1, 1)
    return 100 * min(price[0][-1][-1], price[1][-1][-1])
