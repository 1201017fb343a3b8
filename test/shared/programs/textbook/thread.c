/*
 * A thread has the pid of its process, and its exit ends the whole process. It prints:
 *
 *     thread: the same pid
 *     process: exit 7
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t pid;

static void *work(void *unused) {
    puts(getpid() == pid ? "thread: the same pid" : "thread: another pid");
    exit(7);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (fork() == 0) {
        pthread_t thread;
        pid = getpid();
        pthread_create(&thread, NULL, work, NULL);
        sleep(30);
        puts("the first thread has outlived the exit");
        return 0;
    }
    int status;
    wait(&status);
    printf("process: exit %d\n", WEXITSTATUS(status));
    return 0;
}
