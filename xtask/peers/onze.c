/* Plays argv[1] games of onze, and prints the share won and the mean number of cards drawn. */
#include <stdio.h>
#include <stdlib.h>

enum { CARDS = 52, HAND = 9 };

static void shuffle(int deck[]) {
    for (int i = 0; i < CARDS; i++) deck[i] = i % 13 + 1;
    for (int i = CARDS - 1; i > 0; i--) {
        int j = rand() % (i + 1), card = deck[i];
        deck[i] = deck[j];
        deck[j] = card;
    }
}

/* The two functions below return the new size of the hand. The last card fills each gap. */
static int remove_pair(int hand[], int size) {
    for (int i = 0; i < size; i++)
        for (int j = i + 1; j < size; j++)
            if (hand[i] + hand[j] == 11) {
                hand[j] = hand[--size];
                hand[i] = hand[--size];
                return size;
            }
    return size;
}

static int remove_triplet(int hand[], int size) {
    int place[3] = {-1, -1, -1};
    for (int i = 0; i < size; i++)
        if (hand[i] > 10) place[hand[i] - 11] = i;
    if (place[0] < 0 || place[1] < 0 || place[2] < 0) return size;
    for (int i = size - 1; i >= 0; i--)
        if (i == place[0] || i == place[1] || i == place[2]) hand[i] = hand[--size];
    return size;
}

int main(int argc, char *argv[]) {
    long games = argc > 1 ? atol(argv[1]) : 1, won = 0, all_drawn = 0;
    for (long game = 0; game < games; game++) {
        int deck[CARDS], hand[HAND], drawn = 0, size = 0, before;
        shuffle(deck);
        do {
            while (size < HAND && drawn < CARDS) hand[size++] = deck[drawn++];
            before = size;
            size = remove_pair(hand, size);
            if (size == before) size = remove_triplet(hand, size);
        } while (size < before);
        won += size == 0;
        all_drawn += drawn;
    }
    printf("%f %f\n", (double)won / games, (double)all_drawn / games);
    return 0;
}
