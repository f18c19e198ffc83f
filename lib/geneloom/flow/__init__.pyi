from .lp import programme as programme
from .options import FlowOptions as FlowOptions
from .samnet import FlowResult as FlowResult
from .samnet import run as run
from .samnet import solve as solve
from .simulation import simulate as simulate
from .study import prepare as prepare
