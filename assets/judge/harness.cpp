// Calls a submission on each board of standard input, and writes a line for each to the answers file.
// The submission is compiled apart, so that its names and macros cannot clash with anything here.
#include <cstdio>
#include <cstdlib>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

// The judges give far more stack than a program's first thread has, and people put tables on it.
const std::size_t STACK_BYTES = 256 << 20;

long long pathboard_call(int rows, int columns, std::vector<std::vector<int>>& board);

static void* answer_each(void* path) {
    std::FILE* answers = std::fopen(static_cast<char*>(path), "w");
    if (!answers) std::exit(1);
    std::fputs("ready\n", answers);
    std::fflush(answers);
    // What was printed before a crash should not be lost.
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
    for (int rows, columns; std::scanf("%d %d", &rows, &columns) == 2;) {
        std::vector<std::vector<int>> board(rows, std::vector<int>(columns));
        for (std::vector<int>& row : board)
            for (int& cell : row)
                if (std::scanf("%d", &cell) != 1) std::exit(1);
        std::fprintf(answers, "%lld\n", pathboard_call(rows, columns, board));
        std::fflush(answers);
    }
    return nullptr;
}

#ifdef _WIN32
static DWORD WINAPI answer_each_on_windows(void* path) {
    answer_each(path);
    return 0;
}
#endif

int main(int count, char** arguments) {
    char* path = arguments[count - 1];
#ifdef _WIN32
    HANDLE thread = CreateThread(nullptr, STACK_BYTES, answer_each_on_windows, path, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    return thread ? WaitForSingleObject(thread, INFINITE) : 1;
#else
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    return pthread_create(&thread, &attributes, answer_each, path) || pthread_join(thread, nullptr);
#endif
}
