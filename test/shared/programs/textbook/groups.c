/*
 * Two children are put in one group, and are signalled and collected as one. Then setpgid fails in
 * each of its ways. It prints:
 *
 *     a new group: done
 *     joining it: done
 *     a member: signal 15
 *     a member: signal 15
 *     waiting for a third: No child processes
 *     a negative group: Invalid argument
 *     a group that has gone: Operation not permitted
 *     not our child: No such process
 *     a child after exec: Permission denied
 *     a child in another session: Operation not permitted
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void report(const char *what, int result) {
    printf("%s: %s\n", what, result < 0 ? strerror(errno) : "done");
}

static void stay(void) {}

static void begin_session(void) {
    setsid();
}

static void execute(void) {
    execlp("sleep", "sleep", "30", (char *)NULL);
}

/* Returns when the child has taken its first step. */
static pid_t start(void (*first_step)(void)) {
    int ends[2];
    char byte;
    if (pipe(ends) < 0) _exit(1);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t pid = fork();
    if (pid < 0) _exit(1);
    if (pid == 0) {
        first_step();
        close(ends[1]);
        sleep(30);
        _exit(0);
    }
    close(ends[1]);
    read(ends[0], &byte, 1);
    close(ends[0]);
    return pid;
}

int main(void) {
    pid_t leader = start(stay), member = start(stay);
    pid_t executed = start(execute), departed = start(begin_session);
    int status;

    report("a new group", setpgid(leader, 0));
    report("joining it", setpgid(member, leader));
    kill(-leader, SIGTERM);
    while (waitpid(-leader, &status, 0) > 0) printf("a member: signal %d\n", WTERMSIG(status));
    report("waiting for a third", waitpid(-leader, NULL, 0));

    report("a negative group", setpgid(0, -1));
    report("a group that has gone", setpgid(0, leader));
    report("not our child", setpgid(getppid(), 0));
    report("a child after exec", setpgid(executed, 0));
    report("a child in another session", setpgid(departed, 0));

    kill(executed, SIGKILL);
    kill(departed, SIGKILL);
    while (wait(NULL) > 0) continue;
    return 0;
}
