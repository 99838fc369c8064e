def solution(m, n, city_map):
    down = [0] * n
    for r in range(m):
        right = 1 if r == 0 else 0
        for c in range(n):
            if city_map[r][c] == 1:
                right = down[c] = 0
            elif city_map[r][c] == 0:
                right = down[c] = (right + down[c]) % 20170805
    return down[-1]
