class: GalaxyWorkflow
label: From a screen to a ranked network
doc: >-
  Finds the genes that connect the hits of a pooled screen to expression changes, ranks them against
  networks of random genes, and tests the network for enriched terms.
license: MIT
release: "0.1"
creator:
  - class: Organization
    name: The geneloom contributors

inputs:
  Screen counts:
    type: data
    doc: Guide, gene and a column of raw counts for each sample.
  Control samples:
    type: string
    doc: Headers of the input or untreated samples in the counts, separated by commas.
  Treated samples:
    type: string
    doc: Headers of the end point or treated samples in the counts, separated by commas.
  Direction of the hits:
    type: string
    default: depleted
    restrictions: [depleted, enriched, both]
    doc: Take the genes whose guides are lost, those whose guides gain, or both.
  Largest share of genes taken as hits:
    type: float
    default: 0.01
    doc: In each direction. With 1, only the false discovery rate decides.
  Highest false discovery rate of a hit:
    type: float
    default: 1.0
    doc: Estimated from genes made of shuffled guides. With 1, only the share decides.
  Differential expression:
    type: data
    doc: The unedited result table of DESeq2, limma or edgeR.
  Largest share of genes taken as responsive:
    type: float
    default: 0.01
    doc: In each direction. With 1, only the adjusted p-value decides.
  Highest adjusted p-value of a responsive gene:
    type: float
    default: 0.05
    doc: Applies if the table has adjusted p-values.
  Peaks:
    type: collection
    collection_type: list
    doc: BED, narrowPeak or broadPeak, one dataset for each histone mark.
  Signal:
    type: collection
    collection_type: list
    doc: The coverage of each mark as bedGraph, in the order of the peaks.
  Genome:
    type: data
    doc: FASTA or 2bit of the peaks' assembly.
  Gene annotation:
    type: data
    doc: GTF, or BED with names and strands.
  Motifs:
    type: data
    doc: JASPAR or MEME format, with the factors' gene names as motif names.
  Bases before the start of a gene:
    type: int
    default: 2000
    doc: How far upstream a valley may lie and still count for the gene.
  Bases after the start of a gene:
    type: int
    default: 2000
    doc: How far downstream a valley may lie and still count for the gene.
  Lowest affinity of a factor for a gene:
    type: float
    default: 0.3
    doc: From 0 to 0.99.
  Interaction database:
    type: data
    doc: PSI-MITAB, a BioGRID tab2 or tab3 file, or STRING's protein.links, as downloaded.
  Protein names:
    type: data
    optional: true
    doc: For STRING, its protein.info.
  PSI-MI ontology:
    type: data
    optional: true
    doc: psi-mi.obo, for PSI-MITAB rows that have no MIscore.
  Lowest confidence of an interaction:
    type: float
    default: 0.3
    doc: From 0 to 1.
  Number of random networks:
    type: int
    default: 100
    doc: The control for the ranking and for the enrichment.
  Gene sets:
    type: data
    optional: true
    doc: A GMT file. Give this, or an ontology with its annotations.
  Ontology:
    type: data
    optional: true
    doc: An OBO file, such as go-basic.obo.
  Ontology annotations:
    type: data
    optional: true
    doc: A GAF file, or a table of gene and term.
  Highest false discovery rate of a term:
    type: float
    default: 0.05
    doc: A term must pass against the network's universe and against the random networks.

outputs:
  Hits:
    outputSource: Score the screen/hits
  Screen report:
    outputSource: Score the screen/report
  Responsive genes:
    outputSource: Select responsive genes/selected
  Valleys:
    outputSource: Find valleys/regions
  Factor targets:
    outputSource: Link factors to genes/edges
  Interactions:
    outputSource: Score interactions/edges
  Genes to test:
    outputSource: Find the network/ranking
  Network report:
    outputSource: Find the network/report
  Network picture:
    outputSource: Find the network/picture
  Network for Cytoscape:
    outputSource: Find the network/cx2
  Network files:
    outputSource: Find the network/result
  Terms:
    outputSource: Test terms/terms
  Enrichment report:
    outputSource: Test terms/report

steps:
  Score the screen:
    doc: Takes the hits from the read counts.
    tool_id: geneloom_evidence_screen
    in:
      counts: Screen counts
      control: Control samples
      treated: Treated samples
      direction: Direction of the hits
      top: Largest share of genes taken as hits
      max_fdr: Highest false discovery rate of a hit
  Select responsive genes:
    doc: Takes the largest significant changes in each direction.
    tool_id: geneloom_evidence_select
    in:
      results: Differential expression
      top: Largest share of genes taken as responsive
      max_fdr: Highest adjusted p-value of a responsive gene
  Find valleys:
    doc: Finds the dips within the peaks, and unites them over the marks.
    tool_id: geneloom_evidence_valleys
    in:
      peaks: Peaks
      signal: Signal
  Link factors to genes:
    doc: Scans the valleys near each gene's start for motifs.
    tool_id: geneloom_evidence_binding
    in:
      regions: Find valleys/regions
      genome: Genome
      genes: Gene annotation
      motifs: Motifs
      upstream: Bases before the start of a gene
      downstream: Bases after the start of a gene
      min_affinity: Lowest affinity of a factor for a gene
  Score interactions:
    doc: Gives one edge with a confidence for each pair of genes.
    tool_id: geneloom_evidence_interactome
    in:
      input: Interaction database
      names: Protein names
      mi_ontology: PSI-MI ontology
      min_score: Lowest confidence of an interaction
  Find the network:
    doc: Sends flow from the hits to the responsive genes, and ranks the genes between them.
    tool_id: geneloom_flow_run
    in:
      interactome: Score interactions/edges
      tf_targets: Link factors to genes/edges
      hits: Score the screen/hits
      expression: Select responsive genes/selected
      randomizations: Number of random networks
  Test terms:
    doc: Takes the whole result, which holds the network's universe and its random networks.
    tool_id: geneloom_enrich_list
    in:
      genes: Find the network/result
      gene_sets: Gene sets
      ontology: Ontology
      annotations: Ontology annotations
      fdr: Highest false discovery rate of a term
