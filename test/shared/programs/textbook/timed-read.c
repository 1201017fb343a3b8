/*
 * An alarm puts a time limit on a read. The handler is set without SA_RESTART. It prints:
 *
 *     read hello
 *     the alarm is cancelled
 *     timed out
 *     the alarm has rung
 */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void on_alarm(int number) {}

static void read_within(int fd, int seconds) {
    char text[16];
    alarm(seconds);
    int length = read(fd, text, sizeof text);
    if (length >= 0) printf("read %.*s\n", length, text);
    else if (errno == EINTR) puts("timed out");
    puts(alarm(0) > 0 ? "the alarm is cancelled" : "the alarm has rung");
}

int main(void) {
    int ends[2];
    if (pipe(ends) < 0) return 1;
    struct sigaction action = {.sa_handler = on_alarm};
    sigaction(SIGALRM, &action, NULL);

    write(ends[1], "hello", 5);
    read_within(ends[0], 30);
    read_within(ends[0], 1);
    return 0;
}
