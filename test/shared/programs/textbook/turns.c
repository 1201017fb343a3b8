/*
 * Parent and child take turns. SIGUSR1 is blocked except inside sigsuspend, so none is missed.
 * It prints:
 *
 *     parent 1
 *     child 1
 *     parent 2
 *     child 2
 *     parent 3
 *     child 3
 */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t is_my_turn;

static void on_turn(int number) {
    is_my_turn = 1;
}

static void await_turn(void) {
    sigset_t none;
    sigemptyset(&none);
    while (!is_my_turn) sigsuspend(&none);
    is_my_turn = 0;
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGUSR1);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGUSR1, on_turn);

    pid_t child = fork();
    if (child < 0) return 1;
    for (int round = 1; round <= 3; round++) {
        if (child == 0) {
            await_turn();
            printf("child %d\n", round);
            kill(getppid(), SIGUSR1);
        } else {
            printf("parent %d\n", round);
            kill(child, SIGUSR1);
            await_turn();
        }
    }
    if (child != 0) wait(NULL);
    return 0;
}
