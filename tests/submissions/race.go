package track

type car struct{ row, col, facing, cost int }

func solution(board [][]int) int {
	n, answer := len(board), 1<<30
	best := map[[3]int]int{}
	cars := []car{{0, 0, -1, 0}}
	for ; len(cars) > 0; cars = cars[1:] {
		now := cars[0]
		if now.row == n-1 && now.col == n-1 && now.cost < answer {
			answer = now.cost
		}
		for way, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c, cost := now.row+step[0], now.col+step[1], now.cost+600
			if now.facing < 0 || now.facing == way {
				cost -= 500
			}
			state := [3]int{r, c, way}
			known, isKnown := best[state]
			if r >= 0 && r < n && c >= 0 && c < n && board[r][c] == 0 && (!isKnown || cost < known) {
				best[state] = cost
				cars = append(cars, car{r, c, way, cost})
			}
		}
	}
	return answer
}
