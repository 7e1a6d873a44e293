import random

def lancer_des(n):
    lancers = []
    for _ in range(n):
        lancers.append(random.randint(1, 6))
    return lancers

def nombre_de_six(lancers):
    total = 0
    for de in lancers:
        if de == 6:
            total += 1
    return total

def tour(nom, points):
    lancers = lancer_des(10)
    print(f"{nom}: {lancers}")
    six = nombre_de_six(lancers)
    if six >= 2:
        points += 1
    elif six == 0:
        points -= 1
    return points

assert nombre_de_six([6, 2, 6]) == 2

points_alice = 0
points_bob = 0
while points_alice < 5 and points_bob < 5:
    points_alice = tour("Alice", points_alice)
    print(f"Le nombre de points d'Alice est: {points_alice}")
    if points_alice < 5:
        points_bob = tour("Bob", points_bob)
        print(f"Le nombre de points de Bob est: {points_bob}")

if points_alice == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
