from random import randint

def resultat(main):
    combien = main.count(6)
    if combien >= 2:
        return 1
    else:
        if combien == 0:
            return -1
        else:
            return 0

def nouvelle_main():
    return [randint(1, 6) for x in range(10)]

def main():
    qui = 'Alice'
    b, a = 0, 0
    while a < 5 and b < 5:
        m = nouvelle_main()
        if qui != 'Alice':
            b = b + resultat(m)
            print('Bob:', m)
            print('Le nombre de points de Bob est:', b)
            qui = 'Alice'
        else:
            a = a + resultat(m)
            print('Alice:', m)
            print("Le nombre de points d'Alice est:", a)
            qui = 'Bob'
    if a == 5:
        print('Alice a gagné')
    else:
        print('Bob a gagné')

if __name__ == '__main__':
    assert resultat([6, 6, 1, 2, 3, 4, 5, 1, 2, 3]) == 1
    main()
