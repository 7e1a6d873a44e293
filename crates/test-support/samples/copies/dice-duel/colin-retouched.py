import random

def maj(jet, total):
    if jet.count(6) >= 2:
        total += 1
    elif jet.count(6) == 0:
        total -= 1
    return total

def jeter():
    return [random.randint(1, 6) for de in range(10)]

assert maj([6, 6, 5], 0) == 1
assert maj([4, 4, 2], 0) == -1

print("Début de la partie")
bob = 0
alice = 0
while alice != 5 and bob != 5:
    x = jeter()
    print(f"Alice: {x}")
    alice = maj(x, alice)
    print(f"Le nombre de points d'Alice est: {alice}")
    if alice == 5:
        print("Alice a gagné")
    else:
        y = jeter()
        print(f"Bob: {y}")
        bob = maj(y, bob)
        print(f"Le nombre de points de Bob est: {bob}")
        if bob == 5:
            print("Bob a gagné")
