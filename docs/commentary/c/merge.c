/* Signals are not counted. This prints:
 *
 *     sent 3, handled 1
 */
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t handled = 0;

static void count(int number) { handled++; }

int main(void) {
    struct sigaction action = {.sa_handler = count};
    sigaction(SIGHUP, &action, NULL);

    sigset_t hangup;
    sigemptyset(&hangup);
    sigaddset(&hangup, SIGHUP);
    sigprocmask(SIG_BLOCK, &hangup, NULL);  /* Put off delivery, as a busy machine might. */
    for (int i = 0; i < 3; i++) raise(SIGHUP);
    sigprocmask(SIG_UNBLOCK, &hangup, NULL);

    printf("sent 3, handled %d\n", (int)handled);
    return 0;
}
