"""The steps of the `network` group."""

from geneloom_tools.step import Step

STEPS: tuple[Step, ...] = ()
