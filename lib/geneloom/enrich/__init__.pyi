from .options import EnrichOptions as EnrichOptions
from .options import ListOptions as ListOptions
from .options import RankedOptions as RankedOptions
from .overlap import of_lists as of_lists
from .ranked import of_ranking as of_ranking
from .result import Enrichment as Enrichment
