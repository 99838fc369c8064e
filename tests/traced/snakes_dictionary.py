class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        jumps = {}
        for square in range(1, n * n + 1):
            up, along = divmod(square - 1, n)
            if board[~up][~along if up % 2 else along] > 0:
                jumps[square] = board[~up][~along if up % 2 else along]
        need = {1: 0}
        order = [1]
        for square in order:
            for land in range(square + 1, square + 7):
                rest = jumps.get(land, land)
                if land <= n * n and rest not in need:
                    need[rest] = need[square] + 1
                    order.append(rest)
        return need.get(n * n, -1)
