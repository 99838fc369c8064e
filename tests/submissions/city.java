class Solution {
    int MOD = 20170805;

    public int solution(int m, int n, int[][] cityMap) {
        int[] down = new int[n];
        for (int r = 0; r < m; r++)
            for (int c = 0, right = r == 0 ? 1 : 0; c < n; c++) {
                if (cityMap[r][c] == 1) right = down[c] = 0;
                if (cityMap[r][c] == 0) right = down[c] = (right + down[c]) % MOD;
            }
        return down[n - 1] % MOD;
    }
}
