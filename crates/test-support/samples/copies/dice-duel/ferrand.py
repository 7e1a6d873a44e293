from random import *

def lance():
    L = []
    while len(L) < 10:
        L.append(randint(1, 6))
    return L

def compte(L):
    c = 0
    for i in range(len(L)):
        if L[i] == 6:
            c = c + 1
    return c

assert compte([6, 6, 6]) == 3

A = 0
B = 0
while A < 5 and B < 5:
    L = lance()
    print("Alice:", L)
    if compte(L) >= 2:
        A = A + 1
    elif compte(L) == 0:
        A = A - 1
    print("Le nombre de points d'Alice est:", A)
    if A < 5:
        L = lance()
        print("Bob:", L)
        if compte(L) >= 2:
            B = B + 1
        elif compte(L) == 0:
            B = B - 1
        print("Le nombre de points de Bob est:", B)
if A > B:
    print("Alice a gagné")
else:
    print("Bob a gagné")
