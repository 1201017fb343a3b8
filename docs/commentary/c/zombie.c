/* A zombie keeps its status until wait, whatever it is sent. This prints:
 *
 *     first wait: status 7
 *     second wait: no such child
 */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    pid_t pid = fork();
    if (pid < 0) return 1;
    if (pid == 0) _exit(7);

    siginfo_t info;
    waitid(P_PID, pid, &info, WEXITED | WNOWAIT);  /* Wait until it is dead, but leave it. */
    kill(pid, SIGKILL);

    int status;
    waitpid(pid, &status, 0);
    if (WIFEXITED(status)) printf("first wait: status %d\n", WEXITSTATUS(status));
    if (waitpid(pid, &status, 0) < 0 && errno == ECHILD) puts("second wait: no such child");
    return 0;
}
