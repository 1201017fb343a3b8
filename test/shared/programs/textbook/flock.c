/*
 * A lock belongs to an open file. So a child shares its parent's, and can convert it or keep it.
 * It prints:
 *
 *     the parent has locked it: shared no, exclusive no
 *     a child has converted it: shared yes, exclusive no
 *     only a child has it open: shared yes, exclusive no
 *     that child has ended: shared yes, exclusive yes
 */
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

/* Says which locks a stranger could take. */
static void report(const char *when) {
    int fd = open("lock", O_RDONLY);
    const char *shared = flock(fd, LOCK_SH | LOCK_NB) == 0 ? "yes" : "no";
    const char *exclusive = flock(fd, LOCK_EX | LOCK_NB) == 0 ? "yes" : "no";
    printf("%s: shared %s, exclusive %s\n", when, shared, exclusive);
    close(fd);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    int fd = open("lock", O_RDWR | O_CREAT, 0600);
    flock(fd, LOCK_EX);
    report("the parent has locked it");

    if (fork() == 0) return flock(fd, LOCK_SH);
    wait(NULL);
    report("a child has converted it");

    int ends[2];
    char byte;
    if (pipe(ends) < 0) return 1;
    if (fork() == 0) return read(ends[0], &byte, 1) != 1;
    close(fd);
    report("only a child has it open");
    write(ends[1], "x", 1);
    wait(NULL);
    report("that child has ended");
    return 0;
}
