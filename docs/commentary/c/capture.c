/* Reads a command's output to its end. This prints:
 *
 *     got: hello
 *     end of file
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    int ends[2];  /* ends[0] reads, and ends[1] writes. */
    if (pipe(ends) < 0) return 1;
    if (fork() == 0) {
        dup2(ends[1], 1);
        close(ends[0]);
        close(ends[1]);
        execlp("echo", "echo", "hello", (char *)NULL);
        _exit(127);
    }
    close(ends[1]);  /* Without this line, the loop below never ends. */

    char c;
    printf("got: ");
    while (read(ends[0], &c, 1) == 1) putchar(c);
    puts("end of file");
    wait(NULL);
    return 0;
}
