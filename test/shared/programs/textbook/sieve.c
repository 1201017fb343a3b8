/*
 * A sieve of processes. Each keeps the first number that it is sent, and passes on those that this
 * does not divide. It prints:
 *
 *     prime 2
 *     prime 3
 *     prime 5
 *     prime 7
 *     prime 11
 *     prime 13
 *     prime 17
 *     prime 19
 *     prime 23
 *     prime 29
 *     every stage has ended
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Forks the next stage. Each process gets its own end of the pipe that joins them. */
static pid_t fork_stage(int *end) {
    int ends[2];
    if (pipe(ends) < 0) exit(1);
    pid_t pid = fork();
    close(ends[pid == 0 ? 1 : 0]);
    *end = ends[pid == 0 ? 0 : 1];
    return pid;
}

/* Returns only in the next stage, with that stage's input. */
static int sift(int input) {
    int prime, number, next;
    if (read(input, &prime, sizeof prime) <= 0) exit(0);
    printf("prime %d\n", prime);
    if (fork_stage(&next) == 0) {
        close(input);
        return next;
    }
    while (read(input, &number, sizeof number) > 0) {
        if (number % prime != 0) write(next, &number, sizeof number);
    }
    close(next);
    wait(NULL);
    exit(0);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    int next;
    if (fork_stage(&next) == 0) {
        for (;;) next = sift(next);
    }
    for (int number = 2; number <= 30; number++) write(next, &number, sizeof number);
    close(next);
    wait(NULL);
    puts("every stage has ended");
    return 0;
}
