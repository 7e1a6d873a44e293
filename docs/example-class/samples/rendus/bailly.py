# Jeu de dé : Alice contre Bob
from random import randint


def lancer():
    """Renvoie la liste des dix dés."""
    return [randint(1, 6) for _ in range(10)]


def gain(des):
    """+1 avec au moins deux 6, -1 sans aucun 6, sinon 0."""
    nb_six = des.count(6)
    if nb_six >= 2:
        return 1
    if nb_six == 0:
        return -1
    return 0


assert gain([6, 6, 1, 2, 3, 4, 5, 1, 2, 3]) == 1

points_alice = 0
points_bob = 0
# On joue tant que personne n'a 5 points
while points_alice < 5 and points_bob < 5:
    des = lancer()
    points_alice += gain(des)
    print("Alice:", des)
    print("Le nombre de points d'Alice est:", points_alice)
    # Bob ne joue plus si Alice vient de gagner
    if points_alice < 5:
        des = lancer()
        points_bob += gain(des)
        print("Bob:", des)
        print("Le nombre de points de Bob est:", points_bob)

if points_alice == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
