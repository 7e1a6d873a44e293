from random import randint

def tirage():
    liste = [randint(1, 6) for i in range(10)]
    return liste

def score(liste, pts):
    if liste.count(6) >= 2:
        pts = pts + 1
    if liste.count(6) == 0:
        pts = pts - 1
    return pts

assert score([6, 6, 2], 0) == 1
assert score([1, 3, 2], 0) == -1

ptsA = 0
ptsB = 0
while ptsA != 5 and ptsB != 5:
    a = tirage()
    print("Alice:", a)
    ptsA = score(a, ptsA)
    print("Le nombre de points d'Alice est:", ptsA)
    if ptsA == 5:
        print("Alice a gagné")
    else:
        b = tirage()
        print("Bob:", b)
        ptsB = score(b, ptsB)
        print("Le nombre de points de Bob est:", ptsB)
        if ptsB == 5:
            print("Bob a gagné")
