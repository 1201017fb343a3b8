/* A hangup reaches the child that stayed, and misses the one that left. This prints:
 *
 *     stayed: killed by the hangup
 *     left: survived it
 */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t start(int leaves) {
    pid_t pid = fork();
    if (pid < 0) _exit(1);
    if (pid == 0) {
        if (leaves) setsid();
        for (;;) pause();
    }
    while (leaves && getsid(pid) != pid) usleep(1000);
    return pid;
}

static void report(const char *name, pid_t pid) {
    int status;
    kill(pid, SIGTERM);  /* End it, if the hangup has not. */
    waitpid(pid, &status, 0);
    printf("%s: %s\n", name, WTERMSIG(status) == SIGHUP ? "killed by the hangup" : "survived it");
}

int main(void) {
    /* Play at a login in a session of our own, so that the hangup cannot reach yours. */
    if (fork() != 0) return wait(NULL) < 0;
    if (setsid() < 0) return 1;

    signal(SIGHUP, SIG_DFL);
    pid_t stayed = start(0);
    pid_t left = start(1);
    signal(SIGHUP, SIG_IGN);
    kill(0, SIGHUP);  /* 0 means every process in our group. */
    report("stayed", stayed);
    report("left", left);
    return 0;
}
