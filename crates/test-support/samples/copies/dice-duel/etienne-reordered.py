import random

def jeu():
    k = 1
    total = [0, 0]
    suite = ["d'Alice", "de Bob"]
    prenoms = ["Alice", "Bob"]
    while not total[k] >= 5:
        k = 1 - k
        main = tirer()
        print(prenoms[k] + ":", main)
        total[k] = total[k] + bonus(main)
        print("Le nombre de points", suite[k], "est:", total[k])
    print(prenoms[k], "a gagné")

def bonus(main):
    six = main.count(6)
    if six == 0:
        return -1
    elif six == 1:
        return 0
    else:
        return 1

def tirer():
    main = [random.randint(1, 6) for _ in range(10)]
    return main

assert bonus([2, 6, 3]) == 0
jeu()
