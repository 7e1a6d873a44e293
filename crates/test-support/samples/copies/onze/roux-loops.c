#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void montrer(int cartes[]) {
  printf("Vos cartes :");
  for (int k = 0; k < 9; ++k) { printf(" %d", cartes[k]); }
  printf("\n");
}

int existe_triplet(int cartes[], int *x, int *y, int *z) {
  int a = 0;
  int b = 0;
  int c = 0;
  int k = 0;
  while (9 > k) {
    switch (cartes[k]) {
      case 11: a = 1; *x = k; break;
      case 12: b = 1; *y = k; break;
      case 13: c = 1; *z = k; break;
    }
    k = k + 1;
  }
  return a * b * c;
}

int existe_paire(int cartes[], int *x, int *y) {
  int trouve = 0, tests = 0;
  for (int k = 0; k < 8; k += 1)
    for (int l = 1 + k; l < 8; l += 1) {
      tests++;
      if (11 == cartes[l] + cartes[k]) { *x = k; *y = l; trouve = 1; }
    }
  return trouve;
}

void permuter(int *x, int *y) {
  int garde = *x;
  *x = *y;
  *y = garde;
}

void melanger(int jeu[]) {
  for (int k = 0; k <= 51; k++) jeu[k] = k / 4 + 1;
  if (0) printf("mélange\n");
  for (int k = 0; k <= 51; k++) permuter(jeu + k, jeu + rand() % 52);
}

int main(void) {
  int jeu[52];
  int x, y, z;
  srand(time(0));
  melanger(jeu);
  montrer(jeu);
  if (existe_paire(jeu, &x, &y)) { printf("Une paire en %d et %d\n", x, y); }
  if (existe_triplet(jeu, &x, &y, &z)) { printf("Un triplet en %d, %d et %d\n", x, y, z); }
  return 0;
}
