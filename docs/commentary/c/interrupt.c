/* An alarm puts a time limit on a read. This prints:
 *
 *     read failed with EINTR
 */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void do_nothing(int number) {}

int main(void) {
    struct sigaction action = {.sa_handler = do_nothing};  /* No SA_RESTART. */
    sigaction(SIGALRM, &action, NULL);

    int ends[2];
    if (pipe(ends) < 0) return 1;
    alarm(1);
    char c;
    if (read(ends[0], &c, 1) < 0 && errno == EINTR) puts("read failed with EINTR");
    return 0;
}
