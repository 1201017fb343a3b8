/* Does what the shell does for `command >log 2>&1`, and then shows the log. This prints:
 *
 *     the output
 *     oops
 */
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) {
        int fd = open("log", O_WRONLY | O_CREAT | O_TRUNC, 0644);
        if (fd < 0) _exit(126);
        dup2(fd, 1);  /* >log */
        dup2(1, 2);   /* 2>&1 */
        close(fd);
        execl("/bin/sh", "sh", "-c", "echo the output; echo oops >&2", (char *)NULL);
        _exit(127);
    }
    wait(NULL);
    execlp("cat", "cat", "log", (char *)NULL);
    return 127;
}
