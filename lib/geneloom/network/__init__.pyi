from .extraction import Extract as Extract
from .extraction import extract as extract
from .options import CompareOptions as CompareOptions
from .options import ExtractOptions as ExtractOptions
from .overlap import Comparison as Comparison
from .overlap import compare as compare
