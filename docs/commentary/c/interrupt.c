/* A handler cuts a sleep short, even with SA_RESTART. This prints:
 *
 *     woken early
 */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void do_nothing(int number) {}

int main(void) {
    struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGHUP, &action, NULL);

    pid_t parent = getpid();
    pid_t child = fork();
    if (child < 0) return 1;
    if (child == 0) {
        /* One signal might come before the sleep has begun, so keep sending. */
        while (kill(parent, SIGHUP) == 0) usleep(10000);
        _exit(0);
    }
    unsigned left = sleep(10);
    kill(child, SIGKILL);
    puts(left > 0 ? "woken early" : "slept it all");
    return 0;
}
