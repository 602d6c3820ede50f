"""Addition and multiplication tables of small groups and finite fields. Elements are 0, 1, 2..."""

from itertools import count, product
from math import prod

import numpy as np

from scoring.seating.arrays import Ints


def prime_factors(number: int) -> list[int]:
    """In rising order, each as often as it divides the number."""
    if number == 1:
        return []
    prime = next(divisor for divisor in count(2) if number % divisor == 0)
    return [prime, *prime_factors(number // prime)]


def addition_table(cycles: list[int]) -> Ints:
    """The product of cyclic groups of these orders."""
    digits = np.unravel_index(np.arange(prod(cycles)), cycles)
    return np.ravel_multi_index(tuple(digit[:, None] + digit for digit in digits), cycles, mode="wrap")


def multiplication_table(prime: int, degree: int) -> Ints:
    """The field of order prime ** degree, whose addition is `addition_table([prime] * degree)`."""
    order = prime**degree
    candidates = (_powers(prime, np.array(rule)) for rule in product(range(prime), repeat=degree))
    powers = next(powers for powers in candidates if len(set(powers) - {0}) == order - 1)
    logs = np.argsort(powers)
    table = np.zeros((order, order), dtype=int)
    table[1:, 1:] = np.array(powers)[(logs[:, None] + logs) % (order - 1)]
    return table


def _powers(prime: int, rule: Ints) -> list[int]:
    """1, x, x²... as polynomials modulo the prime, where x ** len(rule) is rewritten as `rule`."""
    places = prime ** np.arange(len(rule))
    power = (places == 1).astype(int)
    powers = []
    for _ in range(prime ** len(rule) - 1):
        powers.append(int(power @ places))
        power = (np.append(0, power[:-1]) + power[-1] * rule) % prime
    return powers
