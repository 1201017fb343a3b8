/* Waits for an order on a FIFO, or for the time to be up. This prints:
 *
 *     the time is up
 *     order: reload
 */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void await_order(int fd, int milliseconds) {
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    int ready = poll(&watched, 1, milliseconds);
    if (ready == 0) puts("the time is up");
    if (ready > 0) {
        char order[64] = "";
        if (read(fd, order, sizeof order - 1) > 0) printf("order: %s", order);
    }
}

int main(void) {
    if (mkfifo("orders", 0600) < 0) return 1;
    int fd = open("orders", O_RDWR);
    await_order(fd, 20);
    if (system("echo reload >orders") != 0) return 1;  /* It finds the FIFO by its name. */
    await_order(fd, 5000);
    unlink("orders");
    return 0;
}
