/* Plays argv[1] duels, and prints the mean number of turns and the share won by the first player. */
#include <stdio.h>
#include <stdlib.h>

static int gain(void) {
    int sixes = 0;
    for (int die = 0; die < 10; die++) sixes += rand() % 6 == 5;
    return (sixes >= 2) - (sixes == 0);
}

int main(int argc, char *argv[]) {
    long games = argc > 1 ? atol(argv[1]) : 1, turns = 0, first_wins = 0;
    for (long game = 0; game < games; game++) {
        int scores[2] = {0, 0}, player = 1;
        do {
            player = 1 - player;
            scores[player] += gain();
            turns++;
        } while (scores[player] < 5);
        first_wins += player == 0;
    }
    printf("%f %f\n", (double)turns / games, (double)first_wins / games);
    return 0;
}
