/*
 * A parent gets SIGCHLD when its child stops or continues. SIGTERM waits while the child is
 * stopped. It prints:
 *
 *     SIGCHLD after SIGSTOP
 *     SIGCHLD after SIGCONT
 *     SIGCHLD after SIGSTOP
 *     alive a second after SIGTERM
 *     after SIGCONT: signal 15
 */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void on_child(int number) {}

static void send_and_await(pid_t child, int number, const char *name) {
    sigset_t none;
    sigemptyset(&none);
    kill(child, number);
    sigsuspend(&none);
    printf("SIGCHLD after %s\n", name);
}

int main(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGCHLD, on_child);

    pid_t child = fork();
    if (child < 0) return 1;
    while (child == 0) pause();

    send_and_await(child, SIGSTOP, "SIGSTOP");
    send_and_await(child, SIGCONT, "SIGCONT");
    send_and_await(child, SIGSTOP, "SIGSTOP");

    int status;
    kill(child, SIGTERM);
    sleep(1);
    if (waitpid(child, &status, WNOHANG) == 0) puts("alive a second after SIGTERM");
    kill(child, SIGCONT);
    waitpid(child, &status, 0);
    printf("after SIGCONT: signal %d\n", WTERMSIG(status));
    return 0;
}
