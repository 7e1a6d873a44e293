import random

def lancer_des():
    """Lance 10 dés"""
    return [random.randint(1, 6) for _ in range(10)]

def calcul_points(lancer):
    """Points du lancer"""
    nb_six = lancer.count(6)
    if nb_six >= 2:
        return 1
    elif nb_six == 0:
        return -1
    return 0

assert calcul_points([6, 6, 1, 2, 3, 4, 5, 1, 2, 3]) == 1

score_alice = 0
score_bob = 0
tour = "Alice"
while score_alice < 5 and score_bob < 5:
    lancer = lancer_des()
    if tour == "Alice":
        score_alice += calcul_points(lancer)
        print("Alice:", lancer)
        print("Le nombre de points d'Alice est:", score_alice)
        tour = "Bob"
    else:
        score_bob += calcul_points(lancer)
        print("Bob:", lancer)
        print("Le nombre de points de Bob est:", score_bob)
        tour = "Alice"
if score_alice == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
