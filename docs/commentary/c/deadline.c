/*
 * Ticks once a second, by sleeping to a deadline. The work of tick 1 takes three seconds, and yet
 * no tick is lost and no delay is kept. It prints:
 *
 *     tick 0, late by 0 s
 *     tick 1, late by 0 s
 *     tick 2, late by 2 s
 *     tick 3, late by 1 s
 *     tick 4, late by 0 s
 *     tick 5, late by 0 s
 */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static int whole_seconds_since(struct timespec then) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (now.tv_sec - then.tv_sec) + (now.tv_nsec - then.tv_nsec) / 1e9;
}

int main(void) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);

    for (int tick = 0; tick < 6; tick++) {
        /* If the deadline has passed, this returns at once. */
        clock_nanosleep(CLOCK_REALTIME, TIMER_ABSTIME, &deadline, NULL);
        printf("tick %d, late by %d s\n", tick, whole_seconds_since(deadline));
        if (tick == 1) sleep(3);
        deadline.tv_sec += 1; /* Count. Do not ask the clock. */
    }
    return 0;
}
