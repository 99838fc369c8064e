#include <algorithm>
#include <array>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int n = board.size(), answer = 1e9, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    vector<int> best(4 * n * n, 1e9);
    queue<array<int, 4>> cars;
    for (cars.push({0, 0, -1, 0}); !cars.empty(); cars.pop()) {
        auto [row, col, facing, cost] = cars.front();
        if (row == n - 1 && col == n - 1) answer = min(answer, cost);
        for (int way = 0; way < 4; way++) {
            int r = row + dr[way], c = col + dc[way], state = 4 * (r * n + c) + way;
            int next = cost + (facing < 0 || facing == way ? 100 : 600);
            if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] || next >= best[state]) continue;
            best[state] = next;
            cars.push({r, c, way, next});
        }
    }
    return answer;
}
