// Calls a submission on each board of standard input, and writes a line for each to the answers file.
// The submission is compiled apart, so that its names and macros cannot clash with anything here.
#include <cstdio>
#include <vector>

long long pathboard_call(int rows, int columns, std::vector<std::vector<int>>& board);

int main(int, char** arguments) {
    std::FILE* answers = std::fopen(arguments[4], "w");
    if (!answers) return 1;
    std::fputs("ready\n", answers);
    std::fflush(answers);
    // What was printed before a crash should not be lost.
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
    for (int rows, columns; std::scanf("%d %d", &rows, &columns) == 2;) {
        std::vector<std::vector<int>> board(rows, std::vector<int>(columns));
        for (std::vector<int>& row : board)
            for (int& cell : row)
                if (std::scanf("%d", &cell) != 1) return 1;
        std::fprintf(answers, "%lld\n", pathboard_call(rows, columns, board));
        std::fflush(answers);
    }
}
