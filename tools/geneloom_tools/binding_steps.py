from geneloom_tools.step import Step

STEPS: tuple[Step, ...] = ()
