<tool id="geneloom_evidence_interactome" name="geneloom evidence interactome" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>turns an interaction database into a scored edge table</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0128</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3434</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@EVIDENCE_INTERACTOME_COMMAND@"/>
    <inputs>
        <expand macro="evidence_interactome_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="edges" file="edges.tsv" label="interactions"/>
        </expand>
    </outputs>
    <tests>
        <!-- MITAB: one pair gets the MIscore that IntAct publishes for such evidence, one keeps its own, one is too weak. -->
        <test expect_num_outputs="3">
            <param name="input" value="interactome/pairs.mitab" ftype="tabular"/>
            <param name="mi_ontology" value="interactome/terms.obo" ftype="obo"/>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="GENE1\tGENE2\t0\.52724\d*\t.*"/>
                    <has_line_matching expression="GENE2\tGENE3\t0\.81\t.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- STRING links with their names and another lowest score. -->
        <test expect_num_outputs="3">
            <param name="input" value="interactome/links.txt" ftype="txt"/>
            <param name="names" value="interactome/info.tsv" ftype="tabular"/>
            <param name="min_score" value="0.7"/>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="2"/>
                    <has_line_matching expression="GENE1\tGENE3\t0\.91\t.*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

It reads a protein interaction database and writes one edge for each pair of genes, with a
confidence from 0 to 1. Use the result as the interactome of **geneloom flow run**.

**Inputs**

- PSI-MITAB from IntAct, BioGRID or iRefIndex. Pairs without an MIscore in the file are scored from
  their publications, methods and interaction types, which needs the PSI-MI ontology.
- A BioGRID tab2 or tab3 file, scored in the same way without the ontology.
- STRING's protein.links, with its protein.info as **Gene names**.

**Outputs**

- **interactions**: ``source``, ``target`` and ``weight``.
- **report**: how many rows were left out and why, the scores, and the hubs.

Only one species is kept: the most frequent, unless you give a taxon.
    ]]></help>
    <citations>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>
