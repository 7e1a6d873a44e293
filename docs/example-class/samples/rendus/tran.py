from random import choice

VALEURS = [1, 2, 3, 4, 5, 6]


def montrer(joueur, lancer):
    """Affiche le tour."""
    print(f"{joueur['nom']}: {lancer}")
    print(f"Le nombre de points {joueur['de']}{joueur['nom']} est: {joueur['points']}")


def compter(joueur, lancer):
    """Ajoute ou enlève un point."""
    if 6 not in lancer:
        joueur["points"] = joueur["points"] - 1
    else:
        autres = list(lancer)
        autres.remove(6)
        if 6 in autres:
            joueur["points"] = joueur["points"] + 1


def tirer():
    """Lance les dés."""
    lancer = []
    while len(lancer) != 10:
        lancer = lancer + [choice(VALEURS)]
    return lancer


assert len(tirer()) == 10
print_ok = True

joueurs = [{"nom": "Alice", "de": "d'", "points": 0}, {"nom": "Bob", "de": "de ", "points": 0}]
while joueurs[-1]["points"] != 5:
    joueur = joueurs.pop(0)
    lancer = tirer()
    compter(joueur, lancer)
    montrer(joueur, lancer)
    joueurs.append(joueur)
print(joueurs[-1]["nom"], "a gagné")
