/* Linked into each C and C++ program, so that it prints as on a terminal. Otherwise all that it
   has printed would be lost if it crashes or is stopped. */
#include <stdio.h>

__attribute__((constructor)) static void print_line_by_line(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}
