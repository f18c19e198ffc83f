"""Each term against the random networks of a flow result, which share its bias towards hubs."""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import rel_entr

from geneloom.core.arrays import Floats, Ints
from geneloom.enrich.study import Study
from geneloom.io.gene_lists import Genes


def against_random(
    study: Study, genes: Genes, real: Ints, terms: Ints, predicted: bool
) -> dict[str, Floats]:
    """Columns for `terms`, given the places of the `real` genes. Empty without random networks.

    If the real network is just another random one, its largest score over all terms is as likely
    to take any rank among theirs. So `q_random` bounds the chance of even one false term
    (Westfall and Young), however the terms overlap.
    """
    if genes.random is None:
        return {}
    random = genes.random[genes.random["predicted"]] if predicted else genes.random
    codes, names = pd.factorize(random["gene"])
    place = np.append(real, study.universe.find(names)[codes])
    run = np.append(np.zeros(len(real), int), random["run"] + 1)[place >= 0]
    shape = genes.runs + 1, study.matrix.shape[0]
    networks = sparse.csr_array(
        (np.ones(len(run), np.int32), (run, place[place >= 0])), shape=shape
    )
    drawn, matrix = networks.sum(axis=1)[:, None], study.matrix[:, terms].tocsc()
    highest, columns = np.full(shape[0], -np.inf), []
    for part in np.array_split(np.arange(len(terms)), 1 + shape[0] * len(terms) // 10**6):
        found = (networks @ matrix[:, part]).toarray()
        scores = _scores(found, drawn)
        highest = np.maximum(highest, scores.max(axis=1, initial=-np.inf))
        expected = found[1:].sum(axis=0) * len(real) / max(drawn[1:].sum(), 1)
        columns.append((scores[0], (scores >= scores[0]).mean(axis=0), expected))
    score, p, expected = map(np.concatenate, zip(*columns, strict=True))
    q = (len(highest) - np.searchsorted(np.sort(highest), score)) / len(highest)
    return {"expected_random": expected, "p_random": p, "q_random": q}


def _scores(found: Ints, drawn: Ints) -> Floats:
    """Network by term: how far a count lies above the term's share of all the networks.

    It is the signed root of the binomial deviance, less for a term whose genes come in clumps.
    """
    expected = drawn * (found.sum(axis=0) / max(drawn.sum(), 1))
    deviance = 2 * (rel_entr(found, expected) + rel_entr(drawn - found, drawn - expected)).clip(0)
    spread = (deviance.sum(axis=0) - deviance) / (len(found) - 1)
    return (np.sign(found - expected) * np.sqrt(deviance / spread.clip(1))).round(9)
