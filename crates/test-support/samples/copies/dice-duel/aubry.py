from random import randint

def lancer():
    des = []
    for i in range(10):
        des.append(randint(1, 6))
    return des

def points(des):
    nb = 0
    for d in des:
        if d == 6:
            nb = nb + 1
    if nb >= 2:
        return 1
    elif nb == 0:
        return -1
    else:
        return 0

assert points([6, 6, 1]) == 1
assert points([1, 2, 3]) == -1

alice = 0
bob = 0
while alice < 5 and bob < 5:
    des = lancer()
    alice = alice + points(des)
    print("Alice:", des)
    print("Le nombre de points d'Alice est:", alice)
    if alice < 5:
        des = lancer()
        bob = bob + points(des)
        print("Bob:", des)
        print("Le nombre de points de Bob est:", bob)
if alice == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
