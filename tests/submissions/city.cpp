#include <vector>
using namespace std;

int MOD = 20170805;

int solution(int m, int n, vector<vector<int>> city_map) {
    vector<int> down(n);
    for (int r = 0; r < m; r++)
        for (int c = 0, right = r == 0; c < n; c++) {
            if (city_map[r][c] == 1) right = down[c] = 0;
            if (city_map[r][c] == 0) right = down[c] = (right + down[c]) % MOD;
        }
    return down[n - 1] % MOD;
}
