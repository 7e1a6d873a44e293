import random

def lancer_10_des():
    des = [0] * 10
    for i in range(10):
        des[i] = random.randint(1, 6)
    return des

def nb_six(des):
    nb = 0
    for x in des:
        if x == 6:
            nb += 1
    return nb

def mise_a_jour(points, des):
    if nb_six(des) == 0:
        return points - 1
    elif nb_six(des) == 1:
        return points
    else:
        return points + 1

assert nb_six([1, 2, 3, 4, 5, 6]) == 1
assert mise_a_jour(3, [6, 6]) == 4

pa = 0
pb = 0
n = 0
while pa < 5 and pb < 5:
    des = lancer_10_des()
    if n % 2 == 0:
        pa = mise_a_jour(pa, des)
        print("Alice:", des)
        print("Le nombre de points d'Alice est:", pa)
    else:
        pb = mise_a_jour(pb, des)
        print("Bob:", des)
        print("Le nombre de points de Bob est:", pb)
    n += 1
if pa == 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
