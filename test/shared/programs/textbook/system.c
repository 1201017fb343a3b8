/*
 * A home-made system(). It ignores SIGINT, which is meant for the command, and blocks SIGCHLD, so
 * that the caller's handler cannot take the command's status. It prints:
 *
 *     hello
 *     exit 3
 *     handler: nothing to reap
 *     signal 2
 *     handler: nothing to reap
 *     the caller lives
 */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void on_child(int number) {
    if (waitpid(-1, NULL, WNOHANG) < 0) write(1, "handler: nothing to reap\n", 25);
}

static void run(const char *command) {
    sigset_t set, old;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, &old);
    signal(SIGINT, SIG_IGN);

    pid_t pid = fork();
    if (pid == 0) {
        signal(SIGINT, SIG_DFL);
        sigprocmask(SIG_SETMASK, &old, NULL);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status;
    waitpid(pid, &status, 0);
    if (WIFSIGNALED(status)) printf("signal %d\n", WTERMSIG(status));
    else printf("exit %d\n", WEXITSTATUS(status));

    signal(SIGINT, SIG_DFL);
    sigprocmask(SIG_SETMASK, &old, NULL);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    char command[64];
    signal(SIGCHLD, on_child);
    run("echo hello; exit 3");
    /* Ctrl-C would reach both processes. */
    snprintf(command, sizeof command, "kill -INT %d $$", (int)getpid());
    run(command);
    puts("the caller lives");
    return 0;
}
