from .binding import predict_binding as predict_binding
from .interactions.build import interactome as interactome
from .sites import conserved_sites as conserved_sites
from .valleys import find_valleys as find_valleys
