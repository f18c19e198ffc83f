"""Tools for any network: cut a part out, and compare several against shuffled ones."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
