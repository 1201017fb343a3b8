/*
 * A handler collects children. One SIGCHLD may stand for several, so the handler loops. It prints:
 *
 *     reaped 5, whose statuses add up to 15
 *     no child is left
 */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHILDREN 5

static volatile sig_atomic_t reaped, total;

static void on_child(int number) {
    int status;
    while (waitpid(-1, &status, WNOHANG) > 0) {
        reaped++;
        total += WEXITSTATUS(status);
    }
}

int main(void) {
    sigset_t set, old;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, &old);
    signal(SIGCHLD, on_child);

    for (int i = 1; i <= CHILDREN; i++) {
        if (fork() == 0) _exit(i);
    }
    while (reaped < CHILDREN) sigsuspend(&old);
    printf("reaped %d, whose statuses add up to %d\n", reaped, total);
    if (wait(NULL) < 0 && errno == ECHILD) puts("no child is left");
    return 0;
}
