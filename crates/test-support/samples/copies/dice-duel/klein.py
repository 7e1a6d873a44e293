import random

def lancer():
    return [random.randint(1, 6) for i in range(10)]

def points(liste):
    if liste.count(6) >= 2:
        return 1
    elif liste.count(6) == 0:
        return -1
    else:
        return 0

assert points([6, 6, 6, 6, 6, 6, 6, 6, 6, 6]) == 1

a = 0
b = 0
while a < 5 and b < 5:
    liste = lancer()
    a += points(liste)
    print("Alice:", liste)
    print("Le nombre de points d'Alice est:", a)
    if a < 5:
        liste = lancer()
        b += points(liste)
        print("Bob:", liste)
        print("Le nombre de points de Bob est:", b)
if a >= 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
