import random

NB_DES = 10
OBJECTIF = 5

def lancer():
    return [random.randint(1, 6) for _ in range(NB_DES)]

def variation(des):
    six = des.count(6)
    if six >= 2:
        return 1
    if six == 0:
        return -1
    return 0

def jouer():
    scores = {"Alice": 0, "Bob": 0}
    joueur = "Alice"
    gagnant = None
    while gagnant is None:
        des = lancer()
        scores[joueur] += variation(des)
        print(f"{joueur}: {des}")
        article = "d'" if joueur == "Alice" else "de "
        print(f"Le nombre de points {article}{joueur} est: {scores[joueur]}")
        if scores[joueur] == OBJECTIF:
            gagnant = joueur
        joueur = "Bob" if joueur == "Alice" else "Alice"
    print(f"{gagnant} a gagné")

assert variation([6] * 10) == 1
assert variation([1] * 10) == -1
jouer()
