/*
 * Keeps a field of minutes as the bits of one integer, with minute 0 in the lowest. It prints:
 *
 *     0-1,30 is 0x40000003, and allows 0 1 30
 *     0-59/15 is 0x200040008001, and allows 0 15 30 45
 */
#include <stdio.h>

typedef unsigned long long Field; /* At least 64 bits. */

/* The parser's work, done once. */
static Field range(int from, int to, int step) {
    Field bits = 0;
    for (int value = from; value <= to; value += step) bits |= 1ULL << value;
    return bits;
}

/* The daemon's work, done every minute. */
static int allows(Field bits, int value) {
    return (bits >> value) & 1;
}

static void show(const char *text, Field bits) {
    printf("%s is %#llx, and allows", text, bits);
    for (int minute = 0; minute < 60; minute++) {
        if (allows(bits, minute)) printf(" %d", minute);
    }
    printf("\n");
}

int main(void) {
    show("0-1,30", range(0, 1, 1) | range(30, 30, 1)); /* A comma is a bitwise or. */
    show("0-59/15", range(0, 59, 15));
    return 0;
}
