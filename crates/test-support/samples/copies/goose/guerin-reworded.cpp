#include <cstdlib>
#include <ctime>
#include <iostream>
#define ARRIVEE 63
const int FACES = 6;
int effet(int);
int de();

int main() {
  srand(time(NULL));
  std::cout << "Bonjour et bon jeu\n";
  long pion{0};
  int essais = 0;
  for (; ARRIVEE > pion;) {
    std::cin.get();
    essais++;
    pion = effet(de() + pion);
    std::cout << "Tu es en " << pion << "\n";
  }
  std::cout << "Bravo" << std::endl;
  return 0;
}

int effet(int c) {
  if (6 == c) { std::cout << "Un pont" << std::endl; return 12 + c; }
  else if (42 == c) { std::cout << "Perdu dans le dédale" << std::endl; return 30; }
  else if (58 == c) { std::cout << "Tête de mort" << std::endl; return 1; }
  if (19 == c) { std::cout << "Une nuit à l'hôtel" << std::endl; }
  if (c == 52 || c == 31) {
    std::cout << (c == 31 ? "Trou" : "Cachot") << ", il faut un 6" << std::endl;
    while (!(de() == 6)) { std::cin.get(); }
  }
  return c;
}

int de() {
  int v = 1 + rand() % FACES;
  std::cout << "Le dé donne " << v << std::endl;
  return v;
}
