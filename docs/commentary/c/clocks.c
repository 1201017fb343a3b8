/* Measures one sleep on both clocks. Unless somebody sets the time meanwhile, this prints:
 *
 *     at least 50 ms elapsed
 *     the clock was not set
 */
#include <stdio.h>
#include <time.h>

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

int main(void) {
    double clock_before = seconds(CLOCK_REALTIME);
    double elapsed_before = seconds(CLOCK_MONOTONIC);
    struct timespec nap = {.tv_nsec = 50 * 1000 * 1000};
    nanosleep(&nap, NULL);
    double elapsed = seconds(CLOCK_MONOTONIC) - elapsed_before;
    double step = seconds(CLOCK_REALTIME) - clock_before - elapsed;

    if (elapsed >= 0.05) puts("at least 50 ms elapsed");
    if (step > -1 && step < 1) puts("the clock was not set");
    else printf("the clock was set by %+.0f s\n", step);
    return 0;
}
