/* Récré : le jeu des onze, corrigé. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TAILLE_PAQUET 52
#define TAILLE_MAIN 9

enum { VALET = 11, DAME = 12, ROI = 13 };

/* 1.1 : dans les deux structures, seules les `nombre` premières cases comptent. */
typedef struct {
    int cartes[TAILLE_PAQUET];
    int nombre;
} Paquet;

typedef struct {
    int cartes[TAILLE_MAIN];
    int nombre;
} Main;

/* 1.3 : range les cartes dans l'ordre, puis les mélange. */
void construire_paquet(Paquet *paquet)
{
    paquet->nombre = TAILLE_PAQUET;
    for (int i = 0; i < TAILLE_PAQUET; i++) {
        paquet->cartes[i] = i % ROI + 1;
    }
    /* Tirer j parmi toutes les cartes, et non de 0 à i, favoriserait certains ordres. */
    for (int i = TAILLE_PAQUET - 1; i > 0; i--) {
        int j = rand() % (i + 1);
        int carte = paquet->cartes[i];
        paquet->cartes[i] = paquet->cartes[j];
        paquet->cartes[j] = carte;
    }
}

/* 1.5 : si deux cartes font 11, écrit leurs positions (à partir de 0) et renvoie vrai. */
bool existe_paire(const Main *jeu, int positions[2])
{
    bool trouve = false;
    for (int i = 0; i < jeu->nombre && !trouve; i++) {
        for (int j = i + 1; j < jeu->nombre && !trouve; j++) {
            if (jeu->cartes[i] + jeu->cartes[j] == 11) {
                positions[0] = i;
                positions[1] = j;
                trouve = true;
            }
        }
    }
    return trouve;
}

/* 1.7 : écrit les positions d'un valet, d'une dame et d'un roi, et dit s'ils y sont tous. */
bool existe_triplet(const Main *jeu, int positions[3])
{
    positions[0] = positions[1] = positions[2] = -1;
    for (int place = 0; place < jeu->nombre; place++) {
        if (jeu->cartes[place] >= VALET) {
            positions[jeu->cartes[place] - VALET] = place;
        }
    }
    return positions[0] >= 0 && positions[1] >= 0 && positions[2] >= 0;
}

/* 1.8 : affiche la main sur une ligne. */
void afficher_main(const Main *jeu)
{
    const char *noms[] = {"As", "2", "3", "4", "5", "6", "7", "8", "9", "10",
                          "Valet", "Dame", "Roi"};
    for (int k = 0; k < jeu->nombre; k++) {
        printf("%s ", noms[jeu->cartes[k] - 1]);
    }
    printf("\n");
}

/* Pioche jusqu'à ce que la main soit pleine ou le paquet vide. */
void completer(Main *jeu, Paquet *paquet)
{
    while (jeu->nombre < TAILLE_MAIN && paquet->nombre > 0) {
        jeu->cartes[jeu->nombre++] = paquet->cartes[--paquet->nombre];
    }
}

/* Marque d'un 0 les cartes à retirer, puis resserre les autres. */
void retirer(Main *jeu, const int positions[], int combien)
{
    int gardees = 0;
    for (int i = 0; i < combien; i++) {
        jeu->cartes[positions[i]] = 0;
    }
    for (int i = 0; i < jeu->nombre; i++) {
        if (jeu->cartes[i] != 0) {
            jeu->cartes[gardees++] = jeu->cartes[i];
        }
    }
    jeu->nombre = gardees;
}

/* 1.9 : le sujet n'en demande que l'algorithme ; le voici en C. */
int main(void)
{
    Paquet paquet;
    Main jeu = {{0}, 0};
    int positions[3];
    bool bloque = false;

    srand((unsigned)time(NULL));
    construire_paquet(&paquet);
    while (!bloque && jeu.nombre + paquet.nombre > 0) {
        completer(&jeu, &paquet);
        afficher_main(&jeu);
        if (existe_paire(&jeu, positions)) {
            retirer(&jeu, positions, 2);
        } else if (existe_triplet(&jeu, positions)) {
            retirer(&jeu, positions, 3);
        } else {
            bloque = true;
        }
    }
    puts(bloque ? "Perdu." : "Gagné !");
    return 0;
}
