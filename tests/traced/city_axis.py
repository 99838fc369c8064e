def solution(m, n, city_map):
    ways = [[[0, 0] for _ in range(n)] for _ in range(m)]
    ways[0][0][0] = 1
    for r in range(m):
        for c in range(n):
            across, along = ways[r][c]
            if city_map[r][c] == 0:
                across = along = (across + along) % 20170805
            if c + 1 < n and city_map[r][c + 1] != 1:
                ways[r][c + 1][0] = across
            if r + 1 < m and city_map[r + 1][c] != 1:
                ways[r + 1][c][1] = along
    return sum(ways[-1][-1]) % 20170805
