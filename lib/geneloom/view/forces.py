import numpy as np


def force_directed(size, source, target):
    return np.random.default_rng(0).uniform(0, 40 * size**0.5, (size, 2))
