name: geneloom
owner: geneloom
type: unrestricted
description: From screens and expression data to a network, the genes worth testing, and a control
long_description: |
  geneloom finds the genes that connect screen hits to expression changes, and shows beside each
  result how often random genes give the same. It makes its inputs from screen counts, ChIP-seq
  peaks and interaction databases, and tests gene lists and networks for enriched terms. It also
  draws, converts, cuts and compares any network, and sends it to Cytoscape. The library is part of
  this repository; Galaxy installs only its third-party requirements, from conda-forge.
categories:
  - Systems Biology
  - Transcriptomics
include:
  - {source: ../../LICENSE, strip_components: 2}
  - {source: ../../wrappers/*.xml, strip_components: 3}
  - {source: ../../wrappers/*.sample, strip_components: 3}
  - {source: ../../wrappers/tool-data/*, strip_components: 3}
  - {source: ../../lib/geneloom/**/*.py, strip_components: 2}
  - {source: ../../lib/geneloom/**/*.pyi, strip_components: 2}
  - {source: ../../lib/geneloom/view/assets/**, strip_components: 2}
  - {source: ../../tools/geneloom_tools/**/*.py, strip_components: 2}
  - {source: ../../test-data/**, strip_components: 2}
