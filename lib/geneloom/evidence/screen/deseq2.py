"""Each guide's DESeq2 statistics, from the optional package PyDESeq2."""

import warnings

import joblib
import pandas as pd

from geneloom.core.errors import GeneloomError, InputError
from geneloom.evidence.screen.options import ScreenOptions

_COLUMNS = {"log2FoldChange": "log2_fold_change", "stat": "wald", "pvalue": "p", "padj": "padj"}


def deseq2(counts: pd.DataFrame, options: ScreenOptions, notes: list[str]) -> pd.DataFrame:
    """`log2_fold_change`, `wald`, `p` and `padj` for each row. The control samples come first."""
    if counts.shape[1] < 3:
        raise InputError("DESeq2 needs a replicate. Name more samples, or use --statistics plain.")
    if (counts % 1).any(axis=None):
        raise InputError("DESeq2 needs whole counts. Give raw reads, or use --statistics plain.")
    try:
        from pydeseq2.dds import DeseqDataSet
        from pydeseq2.default_inference import DefaultInference
        from pydeseq2.ds import DeseqStats
    except ImportError:
        raise GeneloomError(
            "--statistics deseq2 needs PyDESeq2, which is not installed. Run "
            "`pip install pydeseq2 'pandas>=3'`, or use --statistics plain."
        ) from None
    groups = ["control"] * len(options.control) + ["treated"] * len(options.treated)
    inference = DefaultInference(n_cpus=options.threads or joblib.cpu_count())
    with warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        data = DeseqDataSet(
            counts=counts.rename(index=str).T.astype(int),
            metadata=pd.DataFrame({"group": groups}, counts.columns),
            design="~group",
            size_factors_fit_type="ratio" if counts.all(axis=1).any() else "poscounts",
            inference=inference,
            quiet=True,
        )
        data.deseq2()
        tests = DeseqStats(data, ["group", "treated", "control"], inference=inference, quiet=True)
        tests.summary()
    notes += sorted({f"PyDESeq2: {w.message}" for w in raised if w.category is UserWarning})
    return tests.results_df[list(_COLUMNS)].rename(columns=_COLUMNS).set_axis(counts.index)
