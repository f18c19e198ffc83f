<tool id="geneloom_evidence_map_ids" name="geneloom evidence map-ids" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>translates gene identifiers within or between species</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_3345</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3282</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@EVIDENCE_MAP_IDS_COMMAND@"/>
    <inputs>
        <expand macro="evidence_map_ids_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="mapping" file="mapping.tsv" label="reasons"/>
            <expand macro="table" name="mapped" file="mapped.tsv" label="translated table"/>
        </expand>
    </outputs>
    <tests>
        <!-- Homology, an alias, a date, a shared probe and an ambiguous name. The other columns stay. -->
        <test expect_num_outputs="4">
            <param name="input" value="ids/expression.tsv" ftype="tabular"/>
            <param name="homology" value="ids/homology.tsv" ftype="tabular"/>
            <param name="source_genes" value="ids/mouse_genes.tsv" ftype="tabular"/>
            <output name="mapped">
                <assert_contents>
                    <has_n_lines n="7"/>
                    <has_line_matching expression="in_vivo\tTP53\t-2\.5\tfirst probe"/>
                    <has_line_matching expression="in_vivo\tSEPTIN2\t1\.25\t.*"/>
                </assert_contents>
            </output>
            <output name="mapping">
                <assert_contents>
                    <has_line_matching expression="Shared1\t\tambiguous\t.*"/>
                    <has_line_matching expression="Ngp\t\tno homologue\t.*"/>
                </assert_contents>
            </output>
            <output name="report">
                <assert_contents>
                    <has_text text="5 of 7 names translated"/>
                </assert_contents>
            </output>
        </test>
        <!-- Both ends of an edge table, without the gene that has two homologues. -->
        <test expect_num_outputs="4">
            <param name="input" value="ids/targets.tsv" ftype="tabular"/>
            <param name="homology" value="ids/homology.tsv" ftype="tabular"/>
            <param name="several" value="drop"/>
            <output name="mapped">
                <assert_contents>
                    <has_n_lines n="2"/>
                    <has_line_matching expression="TP53\tFOS\t0\.9"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Translates the genes of a table into current symbols, or into their homologues in another species.
Writing a mouse name in capitals is not enough: Trp53 is TP53. The tool reads symbols, previous
symbols, aliases, Entrez, Ensembl and UniProt identifiers, probe names such as ``A///B``, and dates
that a spreadsheet made of a symbol. A name that could mean two genes is reported and left out.

**Inputs**

- **Table to translate**: hits, expression changes or edges, such as a factor's targets.
- **Homology**: MGI's ``HOM_MouseHumanSequence.rpt``, or a BioMart export with both species' gene names.
- **Genes of the source** and **target species**: HGNC's complete set, NCBI's ``gene_info``, or any
  table with a ``symbol`` column and aliases or identifiers.
- **Network** (optional): where it uses an older symbol, the output follows it.

Give the homology, the source species' genes or, best, both.

**Outputs**

- **translated table**: your table under the new names, with its other columns. Where two names
  become one gene, the one with the larger value stays.
- **reasons**: every name, what it became, and why.
- **report**: what was left out, split or renamed.
    ]]></help>
    <citations>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>
