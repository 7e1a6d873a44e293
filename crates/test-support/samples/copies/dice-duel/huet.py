from random import randint

def lancer():
    resultat = []
    for i in range(10):
        de = randint(1, 6)
        resultat.append(de)
    return resultat

def point(resultat):
    p = 0
    if resultat.count(6) >= 2:
        p = 1
    if 6 not in resultat:
        p = -1
    return p

assert len(lancer()) == 10

def jeu():
    alice = 0
    bob = 0
    while alice < 5 and bob < 5:
        lancer_alice = lancer()
        print("Alice:", lancer_alice)
        alice += point(lancer_alice)
        print("Le nombre de points d'Alice est:", alice)
        if alice != 5:
            lancer_bob = lancer()
            print("Bob:", lancer_bob)
            bob += point(lancer_bob)
            print("Le nombre de points de Bob est:", bob)
    if alice == 5:
        print("Alice a gagné")
    if bob == 5:
        print("Bob a gagné")

jeu()
