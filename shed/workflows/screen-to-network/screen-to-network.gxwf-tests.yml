- doc: The study of simulate.py. Its hidden gene ranks first, and its pathway is the only enriched term.
  job:
    Screen counts: {class: File, path: test-data/counts.tsv, filetype: tabular}
    Control samples: start_A,start_B
    Treated samples: end_A,end_B
    Direction of the hits: depleted
    Largest share of genes taken as hits: 0.05
    Highest false discovery rate of a hit: 0.05
    Differential expression: {class: File, path: test-data/deseq2.tabular, filetype: tabular}
    Largest share of genes taken as responsive: 0.1
    Highest adjusted p-value of a responsive gene: 0.01
    Peaks:
      class: Collection
      collection_type: list
      elements:
        - {class: File, identifier: H3K27ac, path: test-data/peaks.bed, filetype: bed}
    Signal:
      class: Collection
      collection_type: list
      elements:
        - {class: File, identifier: H3K27ac, path: test-data/signal.bedgraph, filetype: bedgraph}
    Genome: {class: File, path: test-data/genome.fa, filetype: fasta}
    Gene annotation: {class: File, path: test-data/genes.bed, filetype: bed}
    Motifs: {class: File, path: test-data/motifs.jaspar, filetype: txt}
    Bases before the start of a gene: 200
    Bases after the start of a gene: 200
    Lowest affinity of a factor for a gene: 0.7
    Interaction database: {class: File, path: test-data/links.txt, filetype: txt}
    Protein names: {class: File, path: test-data/info.tsv, filetype: tabular}
    Lowest confidence of an interaction: 0.4
    Number of random networks: 200
    Gene sets: {class: File, path: test-data/sets.gmt, filetype: tabular}
    Highest false discovery rate of a term: 0.02
  outputs:
    Hits:
      asserts:
        - {that: has_n_lines, n: 7}
        - {that: has_line_matching, expression: 'HIT\d\t.*', n: 6}
    Responsive genes:
      asserts:
        - {that: has_n_lines, n: 5}
        - {that: has_line_matching, expression: 'TARGET0[06][12]\t.*', n: 4}
    Valleys:
      asserts:
        - {that: has_line_matching, expression: 'chr1\t\d+\t\d+\tH3K27ac\tTrue', n: 120}
    Factor targets:
      asserts:
        - {that: has_n_lines, n: 193}
        - {that: has_line_matching, expression: 'TF1\tTARGET0[06]1\t0\.99\t.*', n: 2}
    Interactions:
      asserts:
        - {that: has_n_lines, n: 1036}
    Genes to test:
      asserts:
        - {that: has_line_matching, expression: '1\tHIDDEN\thidden\tall\t[\d.]+\t[\d.]+\tTrue\t.*'}
        - {that: has_line_matching, expression: '[2-6]\t(TF[12]|RELAY[123])\t.*', n: 5}
    Terms:
      asserts:
        # All six genes of the term, among the network's 12, in a universe of 472 proteins.
        - {that: has_line_matching, expression: 'all\tPLANTED\t.*\tTrue\t6\t12\t6\t472\t.*'}
        - {that: has_text, text: "\tTrue\t", n: 1}
    Enrichment report:
      asserts:
        - {that: has_text, text: 200 networks built from random genes}
        - {that: has_text, text: false discovery rate of 0.02}
