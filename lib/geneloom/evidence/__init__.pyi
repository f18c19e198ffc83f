from .binding import predict_binding as predict_binding
from .ids.mapping import map_ids as map_ids
from .interactions.build import interactome as interactome
from .screen.scoring import score_screen as score_screen
from .select.selection import select_genes as select_genes
from .sites import conserved_sites as conserved_sites
from .valleys import find_valleys as find_valleys
