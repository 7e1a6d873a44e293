from random import randint

def des():
    return [randint(1, 6) for i in range(10)]

def six(l):
    return l.count(6)

assert six([6, 5]) == 1

def alice(p):
    l = des()
    print("Alice:", l)
    if six(l) >= 2:
        p += 1
    elif six(l) == 0:
        p -= 1
    print("Le nombre de points d'Alice est:", p)
    return p

def bob(p):
    l = des()
    print("Bob:", l)
    if six(l) >= 2:
        p += 1
    elif six(l) == 0:
        p -= 1
    print("Le nombre de points de Bob est:", p)
    return p

a, b = 0, 0
fini = False
while not fini:
    a = alice(a)
    if a == 5:
        print("Alice a gagné")
        fini = True
    else:
        b = bob(b)
        if b == 5:
            print("Bob a gagné")
            fini = True
