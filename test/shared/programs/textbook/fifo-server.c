/*
 * A server takes requests from one FIFO, and answers each client through a FIFO of that client's.
 * It prints:
 *
 *     ann: 7 squared is 49
 *     bob: 8 squared is 64
 *     server: signal 15
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void serve(void) {
    /* It holds a writing end too, so it meets no end of file between clients. */
    FILE *requests = fdopen(open("requests", O_RDWR), "r");
    char name[16];
    int number;
    while (fscanf(requests, "%15s %d", name, &number) == 2) {
        int reply = open(name, O_WRONLY);
        dprintf(reply, "%d", number * number);
        close(reply);
    }
    exit(1);
}

static void ask(const char *name, int number) {
    char answer[16] = "";
    mkfifo(name, 0600);
    dprintf(open("requests", O_WRONLY), "%s %d\n", name, number);
    read(open(name, O_RDONLY), answer, sizeof answer - 1);
    printf("%s: %d squared is %s\n", name, number, answer);
    unlink(name);
    exit(0);
}

int main(void) {
    const char *clients[] = {"ann", "bob"};
    int status;
    mkfifo("requests", 0600);
    pid_t server = fork();
    if (server < 0) return 1;
    if (server == 0) serve();
    for (int i = 0; i < 2; i++) {
        if (fork() == 0) ask(clients[i], 7 + i);
        wait(NULL);
    }
    kill(server, SIGTERM);
    wait(&status);
    printf("server: signal %d\n", WTERMSIG(status));
    unlink("requests");
    return 0;
}
