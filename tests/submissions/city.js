function solution(m, n, cityMap) {
    const down = Array(n).fill(0);
    for (let r = 0; r < m; r++)
        for (let c = 0, right = r === 0 ? 1 : 0; c < n; c++) {
            if (cityMap[r][c] === 1) right = down[c] = 0;
            if (cityMap[r][c] === 0) right = down[c] = (right + down[c]) % 20170805;
        }
    return down[n - 1];
}
