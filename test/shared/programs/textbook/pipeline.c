/*
 * What a shell does for: echo one two three | cat | wc -w. It prints:
 *
 *     3
 *     echo: exit 0
 *     cat: exit 0
 *     wc: exit 0
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define STAGES 3

static char *commands[STAGES][5] = {{"echo", "one", "two", "three"}, {"cat"}, {"wc", "-w"}};

static void move(int fd, int target) {
    if (fd == target) return;
    dup2(fd, target);
    close(fd);
}

int main(void) {
    pid_t pids[STAGES];
    int statuses[STAGES];
    int input = 0;
    for (int i = 0; i < STAGES; i++) {
        int is_last = i == STAGES - 1;
        int ends[2] = {-1, 1};
        if (!is_last && pipe(ends) < 0) return 1;
        pids[i] = fork();
        if (pids[i] == 0) {
            if (!is_last) close(ends[0]);
            move(input, 0);
            move(ends[1], 1);
            execvp(commands[i][0], commands[i]);
            _exit(127);
        }
        if (i > 0) close(input);
        if (!is_last) close(ends[1]);
        input = ends[0];
    }
    for (int i = 0; i < STAGES; i++) waitpid(pids[i], &statuses[i], 0);
    for (int i = 0; i < STAGES; i++) {
        printf("%s: exit %d\n", commands[i][0], WEXITSTATUS(statuses[i]));
    }
    return 0;
}
