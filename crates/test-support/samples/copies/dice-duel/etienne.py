from random import randint

def dix_des():
    return [randint(1, 6) for k in range(10)]

def gain(t):
    n = t.count(6)
    if n == 0:
        return -1
    if n == 1:
        return 0
    return 1

def partie():
    noms = ["Alice", "Bob"]
    phrases = ["d'Alice", "de Bob"]
    scores = [0, 0]
    j = 1
    while scores[j] < 5:
        j = 1 - j
        t = dix_des()
        scores[j] += gain(t)
        print(noms[j] + ":", t)
        print("Le nombre de points", phrases[j], "est:", scores[j])
    print(noms[j], "a gagné")

assert gain([6, 1, 1]) == 0
partie()
