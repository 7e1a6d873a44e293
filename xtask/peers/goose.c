/* Plays argv[1] games of the goose, and prints the mean numbers of turns and of rolls. */
#include <stdio.h>
#include <stdlib.h>

static long turns, rolls;

static int roll(void) {
    turns++;
    rolls++;
    return rand() % 6 + 1;
}

int main(int argc, char *argv[]) {
    long games = argc > 1 ? atol(argv[1]) : 1;
    for (long game = 0; game < games; game++) {
        int square = 0;
        while (square < 63) {
            square += roll();
            switch (square) {
            case 6: square = 12; break;
            case 19: turns++; break;
            case 31:
            case 52:
                while (roll() != 6) continue;
                break;
            case 42: square = 30; break;
            case 58: square = 1; break;
            }
        }
    }
    printf("%f %f\n", (double)turns / games, (double)rolls / games);
    return 0;
}
