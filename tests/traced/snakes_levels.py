class Solution:
    def snakesAndLadders(self, board):
        line = [0]
        for up, row in enumerate(reversed(board)):
            line += reversed(row) if up % 2 else row
        seen, level, rolls = {1}, [1], 0
        while level:
            rolls += 1
            following = []
            for square in level:
                for land in range(square + 1, min(square + 7, len(line))):
                    rest = land if line[land] < 0 else line[land]
                    if rest == len(line) - 1:
                        return rolls
                    if rest not in seen:
                        seen.add(rest)
                        following.append(rest)
            level = following
        return -1
