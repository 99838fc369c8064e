class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Map<Integer, Integer> rolls = new HashMap<>(Map.of(1, 0));
        Queue<Integer> squares = new LinkedList<>(List.of(1));
        for (Integer square; (square = squares.poll()) != null; )
            for (int land = square + 1; land <= Math.min(square + 6, n * n); land++) {
                int up = (land - 1) / n, along = (land - 1) % n;
                int jump = board[n - 1 - up][up % 2 == 1 ? n - 1 - along : along], rest = jump < 0 ? land : jump;
                if (rolls.putIfAbsent(rest, rolls.get(square) + 1) == null) squares.add(rest);
            }
        return rolls.getOrDefault(n * n, -1);
    }
}
