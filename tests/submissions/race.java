import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int n = board.length, answer = Integer.MAX_VALUE;
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0}, best = new int[4 * n * n];
        Arrays.fill(best, Integer.MAX_VALUE);
        Queue<int[]> cars = new ArrayDeque<>(List.of(new int[] {0, 0, -1, 0}));
        for (int[] car; (car = cars.poll()) != null; ) {
            if (car[0] == n - 1 && car[1] == n - 1) answer = Math.min(answer, car[3]);
            for (int way = 0; way < 4; way++) {
                int r = car[0] + dr[way], c = car[1] + dc[way], state = 4 * (r * n + c) + way;
                int next = car[3] + (car[2] < 0 || car[2] == way ? 100 : 600);
                if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] == 1 || next >= best[state]) continue;
                best[state] = next;
                cars.add(new int[] {r, c, way, next});
            }
        }
        return answer;
    }
}
