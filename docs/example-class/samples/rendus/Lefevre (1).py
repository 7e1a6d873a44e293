# Mini-projet : le jeu de dé
import random

def tirage(nombre):
    # une liste de dés à six faces
    return random.choices(range(1, 7), k=nombre)

def variation(liste):
    # indice 0 : aucun six, indice 1 : un seul, indice 2 : deux ou plus
    return [-1, 0, 1][min(liste.count(6), 2)]

noms = ["Alice", "Bob"]
scores = [0, 0]
tour = -1
while max(scores) < 5:
    tour = (tour + 1) % 2
    liste = tirage(10)
    scores[tour] += variation(liste)
    print(noms[tour] + ":", liste)
    if tour == 0:
        print('Le nombre de points d'Alice est:', scores[0])
    else:
        print('Le nombre de points de Bob est:', scores[1])
print(noms[tour], "a gagné")
