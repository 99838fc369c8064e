def solution(m, n, city_map):
    right = [[0] * (n + 1) for _ in range(m + 1)]
    down = [[0] * (n + 1) for _ in range(m + 1)]
    right[1][0] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            sign = city_map[i - 1][j - 1]
            if sign == 0:
                right[i][j] = down[i][j] = (right[i][j - 1] + down[i - 1][j]) % 20170805
            elif sign == 2:
                right[i][j] = right[i][j - 1]
                down[i][j] = down[i - 1][j]
    return down[m][n]
