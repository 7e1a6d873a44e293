from random import randint

def lancer_des():
    tirage = []
    for i in range(10):
        tirage.append(randint(1, 6))
    return tirage

def evaluer(tirage):
    nb = tirage.count(6)
    if nb == 0:
        return -1
    elif nb >= 2:
        return 1
    else:
        return 0

def afficher(nom, texte, tirage, score):
    print(nom + ": " + str(tirage))
    print("Le nombre de points " + texte + " est: " + str(score))

assert evaluer([1, 2, 3, 4, 5, 1, 2, 3, 4, 5]) == -1
assert evaluer([6, 2, 3, 4, 5, 1, 2, 3, 4, 5]) == 0
assert evaluer([6, 6, 3, 4, 5, 1, 2, 3, 4, 5]) == 1

score_a = 0
score_b = 0
tour_alice = True
while score_a < 5 and score_b < 5:
    tirage = lancer_des()
    if tour_alice:
        score_a += evaluer(tirage)
        afficher("Alice", "d'Alice", tirage, score_a)
    else:
        score_b += evaluer(tirage)
        afficher("Bob", "de Bob", tirage, score_b)
    tour_alice = not tour_alice

if score_a == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
