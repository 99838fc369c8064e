class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> rolls(n * n + 1, -1);
        rolls[1] = 0;
        for (queue<int> squares({1}); !squares.empty(); squares.pop())
            for (int square = squares.front(), land = square + 1; land <= min(square + 6, n * n); land++) {
                int up = (land - 1) / n, along = (land - 1) % n;
                int jump = board[n - 1 - up][up % 2 ? n - 1 - along : along], rest = jump < 0 ? land : jump;
                if (rolls[rest] < 0) {
                    rolls[rest] = rolls[square] + 1;
                    squares.push(rest);
                }
            }
        return rolls[n * n];
    }
};
