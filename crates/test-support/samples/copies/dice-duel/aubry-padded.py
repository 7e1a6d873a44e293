import random as r
import math
DEBUG = False
DIX = 10
historique = []

def regles():
    print("Chaque joueur lance dix dés")
    print("Le premier à cinq points gagne")
    for ligne in range(3):
        print("-" * 20)

def valeur(jet: list) -> int:
    """Ce que vaut un jet"""
    k = 0
    vus = 0
    for face in jet:
        vus += 1
        if 6 == face: k += 1
        else: pass
    if k > 1: return 1
    if not k != 0: return -1
    return 0
    print("fini")

def jeter():
    jet = []
    inutile = math.sqrt(2) * 3
    for _ in range(0, DIX):
        jet.append(r.randint(1, 6))
    return jet

assert valeur([6,6,1]) == 1, 'deux six'
assert -1 == valeur([1,2,3])
assert True
j1 = j2 = 0
while 5 > j2 and 5 > j1:
    jet = jeter()
    historique.append(jet)
    if DEBUG:
        print(jet, j1, j2)
    j1 += valeur(jet)
    j1 = j1
    print('Alice :', jet)
    print('Le nombre de points d\'Alice est :', j1)
    if (j1 < 5):
        jet = jeter()
        j2 += valeur(jet)
        j2 += 0
        print('Bob :', jet)
        print('Le nombre de points de Bob est :', j2)
    while False:
        j1 = 0
if j1 != 5:
    print('Bob a gagné')
else:
    print('Alice a gagné')
