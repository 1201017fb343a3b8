/*
 * Parent and child pass one byte to and fro, over a pipe for each direction. It prints:
 *
 *     ping a
 *     pong a
 *     ping b
 *     pong b
 *     ping c
 *     pong c
 *     child: end of file
 *     parent: end of file
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    int down[2], up[2];
    char ball;
    if (pipe(down) < 0 || pipe(up) < 0) return 1;
    if (fork() == 0) {
        close(down[1]);
        close(up[0]);
        while (read(down[0], &ball, 1) == 1) {
            printf("ping %c\n", ball);
            write(up[1], &ball, 1);
        }
        puts("child: end of file");
        return 0;
    }
    close(down[0]);
    close(up[1]);
    for (const char *next = "abc"; *next; next++) {
        write(down[1], next, 1);
        read(up[0], &ball, 1);
        printf("pong %c\n", ball);
    }
    close(down[1]);
    if (read(up[0], &ball, 1) == 0) puts("parent: end of file");
    wait(NULL);
    return 0;
}
