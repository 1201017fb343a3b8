/* Sleeps until a child has ended, however soon that is. This prints:
 *
 *     job ended
 */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t ended = 0;

static void note_end(int number) { ended = 1; }

int main(void) {
    struct sigaction action = {.sa_handler = note_end};
    sigaction(SIGCHLD, &action, NULL);

    sigset_t child, none;
    sigemptyset(&none);
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);

    pid_t pid = fork();
    if (pid < 0) return 1;
    if (pid == 0) _exit(0);
    while (!ended) sigsuspend(&none);  /* SIGCHLD can be delivered only inside this call. */
    puts("job ended");
    return 0;
}
