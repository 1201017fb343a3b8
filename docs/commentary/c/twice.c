/* fork returns twice, and each process has its own x. This prints:
 *
 *     child: x is 2
 *     parent: x is 1
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    int x = 1;
    pid_t pid = fork();
    if (pid < 0) return 1;
    if (pid == 0) {
        x = 2;
        printf("child: x is %d\n", x);
        return 0;
    }
    wait(NULL);
    printf("parent: x is %d\n", x);
    return 0;
}
