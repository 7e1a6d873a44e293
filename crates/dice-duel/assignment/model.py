"""Le duel de dés : Alice et Bob lancent les dés à tour de rôle."""

from random import randint

JOUEURS = ["Alice", "Bob"]  # dans l'ordre où ils jouent
NOMBRE_DE_DES = 10
FACES = 6  # c'est la plus haute face qui compte
SEUIL = 2  # il la faut au moins autant de fois pour marquer
OBJECTIF = 5  # le score qui fait gagner


def lancer_les_des() -> list[int]:
    """Renvoie la liste des faces obtenues en un lancer."""
    return [randint(1, FACES) for _ in range(NOMBRE_DE_DES)]


def calculer_gain(des: list[int]) -> int:
    """Renvoie ce que rapporte un lancer : 1, 0 ou -1."""
    reussites = des.count(FACES)
    if reussites >= SEUIL:
        return 1
    if reussites == 0:
        return -1
    return 0


def complement(nom: str) -> str:
    """Renvoie « d'Alice » ou « de Bob », selon la première lettre du nom."""
    if nom[0] in "AEIOUÉ":
        return "d'" + nom
    return "de " + nom


def jouer_un_tour(nom: str, points: int) -> int:
    """Fait jouer un joueur, affiche son tour et renvoie son nouveau score."""
    des = lancer_les_des()
    points = points + calculer_gain(des)
    print(f"{nom}: {des}")
    print(f"Le nombre de points {complement(nom)} est: {points}")
    return points


def jouer() -> None:
    """Joue une partie entière et annonce le gagnant."""
    scores = [0] * len(JOUEURS)
    joueur = -1  # personne n'a encore joué
    # Le test a lieu après chaque lancer : dès qu'un joueur gagne, l'autre ne joue plus.
    while max(scores) < OBJECTIF:
        joueur = (joueur + 1) % len(JOUEURS)
        scores[joueur] = jouer_un_tour(JOUEURS[joueur], scores[joueur])
    print(JOUEURS[joueur], "a gagné")


# Un lancer écrit à la main donne un résultat connu d'avance.
assert complement("Alice") == "d'Alice"
assert calculer_gain([FACES] * SEUIL) == 1

jouer()
