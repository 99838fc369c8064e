def solution(m, n, city_map):
    dp = [[0] * n for _ in range(m)]
    dp[0][0] = 1
    for r in range(m):
        for c in range(n):
            if city_map[r][c] == 1 or r == c == 0:
                continue
            up, left = r - 1, c - 1
            while up >= 0 and city_map[up][c] == 2:
                up -= 1
            while left >= 0 and city_map[r][left] == 2:
                left -= 1
            dp[r][c] = ((dp[up][c] if up >= 0 else 0) + (dp[r][left] if left >= 0 else 0)) % 20170805
    return dp[-1][-1]
