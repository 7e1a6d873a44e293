from random import *

def f():
    l = []
    for i in range(10):
        l.append(randint(1, 6))
    return l

a = 0
b = 0
while a < 5 and b < 5:
    l = f()
    print("Alice:", l)
    if l.count(6) > 1:
        a += 1
    print("Le nombre de points d'Alice est:", a)
    l = f()
    print("Bob:", l)
    if l.count(6) > 1:
        b += 1
    print("Le nombre de points de Bob est:", b)
if a >= 5:
    print("Alice a gagné")
else:
    print("Bob a gagné")
