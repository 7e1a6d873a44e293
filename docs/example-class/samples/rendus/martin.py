import random

def manche(prenom, score):
    # Fait jouer une personne et rend son score
    main = [1 + int(6 * random.random()) for k in range(10)]
    six = sum(1 for face in main if face == 6)
    if six >= 2:
        score += 1
    print("{}: {}".format(prenom, main))
    liaison = "d'" if prenom[0] in "AEIOU" else "de "
    print("Le nombre de points {}{} est: {}".format(liaison, prenom, score))
    return score

def partie():
    # Les rôles s'échangent après chaque manche
    actif, passif = "Alice", "Bob"
    score_actif, score_passif = 0, 0
    while score_passif < 5:
        score_actif = manche(actif, score_actif)
        actif, passif = passif, actif
        score_actif, score_passif = score_passif, score_actif
    return passif

print(partie() + " a gagné")
