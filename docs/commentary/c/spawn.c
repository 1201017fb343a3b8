/* Starts a command in another directory, and waits for it. This prints:
 *
 *     /
 *     the command exited with 3
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    pid_t pid = fork();
    if (pid < 0) return 1;
    if (pid == 0) {
        if (chdir("/") < 0) _exit(126);  /* Still our code, but no longer our process. */
        execl("/bin/sh", "sh", "-c", "pwd; exit 3", (char *)NULL);
        _exit(127);                      /* Reached only if exec failed. */
    }
    int status;
    waitpid(pid, &status, 0);
    if (WIFEXITED(status)) printf("the command exited with %d\n", WEXITSTATUS(status));
    return 0;
}
