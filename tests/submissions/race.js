function solution(board) {
    const n = board.length, best = new Map(), cars = [[0, 0, -1, 0]];
    let answer = Infinity;
    for (const [row, col, facing, cost] of cars) {
        if (row === n - 1 && col === n - 1) answer = Math.min(answer, cost);
        [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc], way) => {
            const r = row + dr, c = col + dc, state = 4 * (r * n + c) + way;
            const next = cost + (facing < 0 || facing === way ? 100 : 600);
            if (board[r]?.[c] !== 0 || next >= best.get(state)) return;
            best.set(state, next);
            cars.push([r, c, way, next]);
        });
    }
    return answer;
}
