/*
 * Says which minutes' jobs to start at each wake-up, when the clock is set forward and then back.
 * It has only the medium and the negative case. It prints:
 *
 *     clock 1: wildcard 1, fixed 1
 *     clock 8: wildcard 8, fixed 2 3 4 5 6 7 8
 *     clock 9: wildcard 9, fixed 9
 *     clock 8: wildcard 8, fixed
 *     clock 9: wildcard 9, fixed
 *     clock 10: wildcard 10, fixed 10
 */
#include <stdio.h>

int main(void) {
    int readings[] = {1, 8, 9, 8, 9, 10};
    int virtual_time = 0;

    for (int i = 0; i < 6; i++) {
        int now = readings[i];
        printf("clock %d: wildcard %d, fixed", now, now);
        /* The virtual clock never skips a minute, and never goes back. */
        while (virtual_time < now) {
            virtual_time++;
            printf(" %d", virtual_time);
        }
        printf("\n");
    }
    return 0;
}
