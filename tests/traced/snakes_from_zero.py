class Solution:
    def snakesAndLadders(self, board):
        flat = []
        for up, row in enumerate(board[::-1]):
            flat += row[::-1] if up % 2 else row
        # Counted from 1, so that 0 can stand for a square that has not been reached.
        self.depth = [0] * len(flat)
        self.depth[0] = 1
        todo = [0]
        while todo:
            here = todo.pop(0)
            for die in range(1, 7):
                if here + die < len(flat):
                    there = here + die if flat[here + die] < 0 else flat[here + die] - 1
                    if not self.depth[there]:
                        self.depth[there] = self.depth[here] + 1
                        todo.append(there)
        return self.depth[-1] - 1
