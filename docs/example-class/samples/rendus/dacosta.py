import random

# Un tour complet : on lance, on affiche, on renvoie le nouveau score
def jouer(nom, phrase, score):
    tirage = []
    for i in range(10):
        tirage.append(random.randrange(1, 7))
    print(nom + ":", tirage)
    if compter_six(tirage) == 2:
        score = score + 1
    elif compter_six(tirage) == 0:
        score = score - 1
    print("Le nombre de points", phrase, "est:", score)
    return score

# Compte les 6 d'une liste
def compter_six(tirage):
    total = 0
    for valeur in tirage:
        if valeur == 6:
            total = total + 1
    return total

assert compter_six([6, 1, 6]) == 2

alice = 0
bob = 0
while True:
    alice = jouer("Alice", "d'Alice", alice)
    if alice == 5:
        print("Alice a gagné")
        break
    bob = jouer("Bob", "de Bob", bob)
    if bob == 5:
        print("Bob a gagné")
        break
