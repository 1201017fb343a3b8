/* Version 7's double fork. This prints:
 *
 *     the job has a new parent
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) {
        pid_t middle = getpid();
        if (fork() != 0) _exit(0);  /* The middle process exits at once. */
        while (getppid() == middle) usleep(1000);
        puts("the job has a new parent");
        return 0;
    }
    wait(NULL);  /* A short wait, for the middle process alone. */
    return 0;
}
