from random import choice

FACES = [1, 2, 3, 4, 5, 6]

def dix_des():
    # les dés sont tirés un par un
    resultat = []
    while len(resultat) != 10:
        resultat = resultat + [choice(FACES)]
    return resultat

def mise_a_jour(fiche, resultat):
    # on retire un premier 6 pour voir s'il en reste un autre
    if 6 not in resultat:
        fiche["points"] -= 1
    else:
        reste = list(resultat)
        reste.remove(6)
        if 6 in reste:
            fiche["points"] += 1

def afficher(fiche, resultat):
    print(f"{fiche['nom']}: {resultat}")
    print(f"Le nombre de points {fiche['de']}{fiche['nom']} est: {fiche['points']}")

assert len(dix_des()) == 10

attente = [{"nom": "Alice", "de": "d'", "points": 0}, {"nom": "Bob", "de": "de ", "points": 0}]
# celui qui vient de jouer passe au bout de la file
while attente[-1]["points"] != 5:
    fiche = attente.pop(0)
    resultat = dix_des()
    mise_a_jour(fiche, resultat)
    afficher(fiche, resultat)
    attente.append(fiche)
print(attente[-1]["nom"], "a gagné")
