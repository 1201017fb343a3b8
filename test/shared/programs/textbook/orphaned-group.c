/*
 * A shell ends while its job is stopped. Nobody is left to continue the job, so the kernel sends it
 * SIGHUP and SIGCONT, and SIGTSTP no longer stops it. It prints:
 *
 *     job: stopping
 *     shell: leaving a stopped job
 *     job: SIGHUP
 *     job: continued
 *     job: not stopped a second time
 *     both have ended
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void on_hangup(int number) {
    write(1, "job: SIGHUP\n", 12);
}

static void on_child(int number) {}

static void job(void) {
    setpgid(0, 0);
    signal(SIGHUP, on_hangup);
    puts("job: stopping");
    kill(getpid(), SIGTSTP);
    puts("job: continued");
    kill(getpid(), SIGTSTP);
    puts("job: not stopped a second time");
    exit(0);
}

static void shell(void) {
    sigset_t set;
    setsid();
    signal(SIGTSTP, SIG_DFL);
    signal(SIGCHLD, on_child);
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigprocmask(SIG_BLOCK, &set, NULL);
    if (fork() == 0) job();
    sigemptyset(&set);
    sigsuspend(&set);
    puts("shell: leaving a stopped job");
    exit(0);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    int ends[2];
    char byte;
    if (pipe(ends) < 0) return 1;
    if (fork() == 0) shell();
    close(ends[1]);
    read(ends[0], &byte, 1); /* The end of the file comes when both have ended. */
    wait(NULL);
    puts("both have ended");
    return 0;
}
