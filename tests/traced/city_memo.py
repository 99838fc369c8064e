def solution(m, n, city_map):
    memo = {}

    def count(r, c, way):
        if r == m or c == n or city_map[r][c] == 1:
            return 0
        if r == m - 1 and c == n - 1:
            return 1
        if (r, c, way) not in memo:
            total = 0
            if city_map[r][c] == 0 or way == "right":
                total += count(r, c + 1, "right")
            if city_map[r][c] == 0 or way == "down":
                total += count(r + 1, c, "down")
            memo[r, c, way] = total % 20170805
        return memo[r, c, way]

    return count(0, 0, "right")
