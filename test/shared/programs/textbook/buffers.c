/*
 * Half a line waits in the buffer of printf. fork copies it, exit writes it, and _exit and exec
 * lose it. It prints:
 *
 *     before exit, before exit, twice
 *     before _exit, once
 *     before fflush, once
 *     only what echo says
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("before exit, ");
    if (fork() == 0) exit(0);
    wait(NULL);
    printf("twice\n");

    printf("before _exit, ");
    if (fork() == 0) _exit(0);
    wait(NULL);
    printf("once\n");

    printf("before fflush, ");
    fflush(stdout);
    if (fork() == 0) exit(0);
    wait(NULL);
    printf("once\n");

    printf("before exec, ");
    execlp("echo", "echo", "only what echo says", (char *)NULL);
    return 1;
}
