/* Ten jobs race for one lock file. The winner varies, but there is always just one. This prints:
 *
 *     backup runs
 */
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    for (int i = 0; i < 10; i++) {
        if (fork() == 0) {
            if (open("backup.lock", O_WRONLY | O_CREAT | O_EXCL, 0644) >= 0) puts("backup runs");
            return 0;
        }
    }
    while (wait(NULL) > 0) continue;
    unlink("backup.lock");  /* Without this line, no backup runs the next time. */
    return 0;
}
