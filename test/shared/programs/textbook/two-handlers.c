/*
 * Two signals are let in at once. Linux takes the lower first, and the higher then interrupts its
 * handler before that has begun. The order of sending does not matter. It prints:
 *
 *     both are pending
 *     SIGUSR2
 *     SIGUSR1
 *     both are pending
 *     SIGUSR2
 *     SIGUSR1
 */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void on_signal(int number) {
    write(1, number == SIGUSR1 ? "SIGUSR1\n" : "SIGUSR2\n", 8);
}

static void send_both(int first, int second) {
    sigset_t both;
    sigemptyset(&both);
    sigaddset(&both, first);
    sigaddset(&both, second);
    sigprocmask(SIG_BLOCK, &both, NULL);
    kill(getpid(), first);
    kill(getpid(), second);
    puts("both are pending");
    sigprocmask(SIG_UNBLOCK, &both, NULL);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    signal(SIGUSR1, on_signal);
    signal(SIGUSR2, on_signal);
    send_both(SIGUSR1, SIGUSR2);
    send_both(SIGUSR2, SIGUSR1);
    return 0;
}
